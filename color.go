package main

// A ColorMode says when to use colour.
type ColorMode int

const (
	colorAuto ColorMode = iota
	colorAlways
	colorNever
)

// A Style is the parameters of a terminal escape sequence that styles text.
type Style string

// The colours come from the 256-colour palette, which themes rarely change. All
// are mid-tones, so they read on light and dark backgrounds, and orange and blue
// stay apart for players who confuse red and green.
const (
	styleX       Style = "1;38;5;166" // bold orange
	styleO       Style = "1;38;5;32"  // bold blue
	styleFree    Style = "38;5;244"   // grey; "faint" does nothing to black text in xterm
	styleWinning Style = ";4;7"       // after a mark's style: underlined and reversed
)

// paint returns the text in a style, with escape sequences as the only addition.
func paint(text string, style Style) string {
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// chooseStyle returns the style of a cell that holds the mark.
func chooseStyle(mark Mark, isWinning bool) Style {
	style := [...]Style{NoMark: styleFree, X: styleX, O: styleO}[mark]
	if isWinning {
		style += styleWinning
	}
	return style
}

// A Screen is what is known of the place where output goes.
type Screen struct {
	isTerminal bool
	isWindows  bool
	getenv     func(name string) string
}

// wantsColor reports whether output to the screen should be coloured.
func (screen Screen) wantsColor(mode ColorMode) bool {
	if mode != colorAuto {
		return mode == colorAlways
	}
	return screen.isTerminal && screen.getenv("NO_COLOR") == "" && screen.understandsEscapes()
}

// understandsEscapes reports whether the terminal obeys escape sequences. An old
// Windows console prints them instead, so Windows must show signs of a newer one.
func (screen Screen) understandsEscapes() bool {
	if screen.getenv("TERM") == "dumb" {
		return false
	}
	return !screen.isWindows ||
		screen.getenv("WT_SESSION") != "" || // Windows Terminal
		screen.getenv("TERM_PROGRAM") != "" || // editors' terminals
		screen.getenv("TERM") != "" || // Git Bash and SSH
		screen.getenv("ConEmuANSI") == "ON" ||
		screen.getenv("ANSICON") != ""
}
