package controller

import (
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"syscall"
)

// heedMemoryCaps tells the runtime, and through it the solvers, what room is left
// under ulimit -v and -d. Running out of memory is fatal, so they must stop short.
func heedMemoryCaps() {
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return
	}
	var mapped, data, other int64 // in pages
	if _, err := fmt.Sscan(string(statm), &mapped, &other, &other, &other, &other, &data); err != nil {
		return
	}
	const least = 32 << 20 // with less, the collector would never rest
	for resource, pages := range map[int]int64{syscall.RLIMIT_AS: mapped, syscall.RLIMIT_DATA: data} {
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) == nil && limit.Cur < math.MaxInt64 {
			room := int64(limit.Cur) - pages*int64(os.Getpagesize())
			debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), max(least, room/4*3))) // threads need the rest
		}
	}
}
