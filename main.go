// Doubloon is a workbench of small games for the Linux desktop and the terminal.
package main

import (
	_ "embed"
	"os"

	"doubloon/controller"
	"doubloon/view/desktop"
)

//go:embed config.toml
var defaultConfig []byte

func main() {
	os.Exit(controller.Main(os.Args[1:], defaultConfig, desktop.Open))
}
