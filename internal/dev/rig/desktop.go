// Package rig drives the real program on a private X display, as a player
// would: real clicks and keys go in, and a screen reader's tree and the pixels
// come out. The window tests, the benchmarks and the screenshots all use it.
package rig

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// The size of the screen.
const (
	ScreenWidth  = 1600
	ScreenHeight = 1100
)

// ErrMissingTool means that this machine cannot run a desktop.
var ErrMissingTool = errors.New("a tool is missing")

// Desktop is an X server with a window manager, a session bus and a screen reader's client.
type Desktop struct {
	Program    string // the doubloon binary, freshly built
	BusAddress string
	X          *xgb.Conn
	Root       xproto.Window

	screen      image.Point
	folder      string
	environment []string
	services    []*exec.Cmd
	reader      *screenReader
}

// Start builds the program and starts a desktop.
func Start() (*Desktop, error) { return start(image.Pt(ScreenWidth, ScreenHeight), "") }

// WithScreen starts another desktop for the same program, with a screen of another size.
func (d *Desktop) WithScreen(width, height int) (*Desktop, error) {
	return start(image.Pt(width, height), d.Program)
}

func start(screen image.Point, program string) (*Desktop, error) {
	for _, tool := range []string{"Xvfb", "xdotool", "xclip", "openbox", "dbus-daemon", systemPython} {
		if _, err := exec.LookPath(tool); err != nil {
			return nil, fmt.Errorf("%w: %s", ErrMissingTool, tool)
		}
	}
	folder, err := os.MkdirTemp("", "doubloon-rig")
	if err != nil {
		return nil, err
	}
	d := &Desktop{folder: folder, screen: screen, Program: program, environment: []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + folder, "XDG_RUNTIME_DIR=" + folder, "LANG=C.UTF-8",
		"GDK_BACKEND=x11", "GSETTINGS_BACKEND=memory", "GIO_USE_VFS=local",
		"PULSE_SERVER=unix:" + filepath.Join(folder, "silence"), // so that no sound reaches the machine's own server
	}}
	for _, stage := range []func() error{d.build, d.startServer, d.startBus, d.startWindowManager, d.startReader} {
		if err := stage(); err != nil {
			d.Close()
			return nil, err
		}
	}
	return d, nil
}

// build builds the program, unless another desktop has.
func (d *Desktop) build() error {
	if d.Program != "" {
		return nil
	}
	d.Program = filepath.Join(d.folder, "doubloon")
	if output, err := exec.Command("go", "build", "-o", d.Program, "doubloon").CombinedOutput(); err != nil {
		return fmt.Errorf("building the program: %w\n%s", err, output)
	}
	return nil
}

// Command is a program to run on the desktop.
func (d *Desktop) Command(name string, arguments ...string) *exec.Cmd {
	command := exec.Command(name, arguments...)
	command.Env = append([]string{}, d.environment...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return command
}

// serve starts a service and returns the first line that it prints, once it is ready.
func (d *Desktop) serve(service *exec.Cmd) (string, *bufio.Reader, error) {
	pipe, err := service.StdoutPipe()
	if err == nil {
		err = service.Start()
	}
	if err != nil {
		return "", nil, err
	}
	d.services = append(d.services, service)
	output := bufio.NewReader(pipe)
	line, err := output.ReadString('\n')
	if err != nil {
		return "", nil, fmt.Errorf("%s did not start: %w", service.Path, err)
	}
	return strings.TrimSpace(line), output, nil
}

func (d *Desktop) startServer() error {
	screen := fmt.Sprintf("%dx%dx24", d.screen.X, d.screen.Y)
	number, _, err := d.serve(d.Command("Xvfb",
		"-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"))
	if err != nil {
		return err
	}
	d.environment = append(d.environment, "DISPLAY=:"+number)
	xgb.Logger = log.New(io.Discard, "", 0) // it reports the authority file that a private server does without
	d.X, err = xgb.NewConnDisplay(":" + number)
	if err == nil {
		d.Root = xproto.Setup(d.X).DefaultScreen(d.X).Root
	}
	return err
}

func (d *Desktop) startWindowManager() error {
	if _, _, err := d.serve(d.Command("openbox", "--startup", "echo ready")); err != nil {
		return err
	}
	// With more, a turn of the wheel beside a window would leave it on another workspace.
	return d.Command("xdotool", "set_num_desktops", "1").Run()
}

// Close stops everything that Start started.
func (d *Desktop) Close() {
	if d.X != nil {
		d.X.Close()
	}
	for _, service := range slices.Backward(d.services) {
		_ = syscall.Kill(-service.Process.Pid, syscall.SIGTERM) // it may have ended already
		_ = service.Wait()
	}
	os.RemoveAll(d.folder)
}
