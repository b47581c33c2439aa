// Package desktop is the GTK 3 front end, and with its internal packages the
// only place that imports GTK. Built without cgo it has no window, and the
// program plays in the terminal.
package desktop
