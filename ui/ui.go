// Package ui holds the window's resources, embedded in the binary: Glade files,
// the style sheet and the art.
package ui

import "embed"

// Files are the resources, by their paths below this folder.
//
//go:embed *.ui *.css art po/*.po
var Files embed.FS
