package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// readFile returns a file with LF line ends, however it was checked out.
func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func TestReadmeExamplesAreWhatTheGamePrints(t *testing.T) {
	screen := playOnScreen(t, typeReplies("1 2 4 review n"), "--vs-computer")
	examples := regexp.MustCompile("(?s)```text\n(.*?)```").FindAllStringSubmatch(readFile(t, "README.md"), -1)
	if len(examples) == 0 {
		t.Fatal("the README has no example")
	}
	for _, example := range examples {
		expectCount(t, screen, example[1], 1)
	}
}

func TestReadmeTablesListEveryFlagCommandAndSourceFile(t *testing.T) {
	firstColumns := strings.Join(regexp.MustCompile(`(?m)^\| .*? \|`).FindAllString(readFile(t, "README.md"), -1), "\n")
	for _, name := range listFlags() {
		expectInOrder(t, firstColumns, "`"+name)
	}
	for _, command := range commandWords {
		expectInOrder(t, firstColumns, "`"+command+"`")
	}
	paths, _ := filepath.Glob("*.go") // Only a bad pattern fails.
	for _, path := range paths {
		if !strings.HasSuffix(path, "_test.go") && !strings.HasPrefix(path, "system") {
			expectInOrder(t, firstColumns, "`"+path+"`")
		}
	}
}

func TestReadmeListsTheTipsInOrder(t *testing.T) {
	list := "\n"
	for index, tip := range tips {
		list += fmt.Sprintf("%d. %s%s\n", index+1, strings.ToUpper(tip.text[:1]), tip.text[1:])
	}
	expectCount(t, readFile(t, "README.md"), "\n"+list+"\n", 1)
}

func TestReadmePercentagesAreTheComputedOnes(t *testing.T) {
	readme := readFile(t, "README.md")
	for _, level := range levels {
		losses := formatPercent(Pairing{X: playCasually, O: follow(level)}.computeWinChance(X, X))
		row := regexp.MustCompile("(?m)^\\| `" + level.name + "` .*").FindString(readme)
		expectInOrder(t, row, "| "+strings.Replace(losses, ".00%", "%", 1)+" |")
	}
	pairing := Pairing{X: playCasually, O: follow(unbeatable)}
	expectInOrder(t, strings.ReplaceAll(readme, "\n", " "), fmt.Sprintf("beats it in %s of games when opening and %s when second",
		formatPercent(pairing.computeWinChance(O, O)), formatPercent(pairing.computeWinChance(O, X))))
}

func TestReadmeNamesFunctionsAndTestsThatExist(t *testing.T) {
	paths, _ := filepath.Glob("*.go") // Only a bad pattern fails.
	source := ""
	for _, path := range paths {
		source += readFile(t, path)
	}
	_, section, _ := strings.Cut(readFile(t, "README.md"), "## The source")
	names := regexp.MustCompile("`(\\w+)`").FindAllStringSubmatch(section, -1)
	if len(names) == 0 {
		t.Fatal("the README names no function")
	}
	for _, name := range names {
		if !regexp.MustCompile(`func (\(.*\) )?` + name[1] + `\(`).MatchString(source) {
			t.Errorf("there is no function %s", name[1])
		}
	}
}
