// Package memory tells a search how much it may keep.
package memory

import "runtime/debug"

// Budget is the bytes wanted, or fewer where the runtime has a memory limit.
// The rest of that limit is for garbage, and for slices that are being regrown.
func Budget(wanted int) int {
	return int(min(int64(wanted), debug.SetMemoryLimit(-1)/5*2))
}
