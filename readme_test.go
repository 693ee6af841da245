package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
	examples := findAll("(?s)```text\n(.*?)```", readFile(t, "README.md"))
	if len(examples) == 0 {
		t.Fatal("the README has no example")
	}
	for _, example := range examples {
		expectCount(t, screen, example, 1)
	}
}

// readSection returns the README's text under a heading.
func readSection(t *testing.T, heading string) string {
	_, section, _ := strings.Cut(readFile(t, "README.md"), "\n## "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n## ")
	return section
}

// readFirstColumn returns the code spans that open the table rows under a heading.
func readFirstColumn(t *testing.T, heading string) []string {
	return findAll("`(.*?)`", strings.Join(findAll(`(?m)^\| (.*?) \|`, readSection(t, heading)), "\n"))
}

func TestReadmeListsEveryCommandAndSourceFileAndNoOther(t *testing.T) {
	expectSameWords(t, "the README", readFirstColumn(t, "Commands"), commandWords)
	paths, _ := filepath.Glob("*.go") // Only a bad pattern fails.
	paths = slices.DeleteFunc(paths, regexp.MustCompile(`^system|_test\.go$`).MatchString)
	expectSameWords(t, "the README", readFirstColumn(t, "The source"), append(paths, "system*.go"))
}

func TestReadmeListsEveryFlagAndValueWithTheDefaultFirst(t *testing.T) {
	var names []string
	for _, entry := range readFirstColumn(t, "Flags") {
		name, spelledValues, _ := strings.Cut(entry, " ")
		names = append(names, name)
		values := findAll(`([a-z]+)`, spelledValues) // Not a blank to fill, such as NAME.
		expectSameWords(t, "the README's "+name, values, listFlagValues(name))
		if len(values) > 0 {
			expectInOrder(t, usage, "\n  "+name+" ", " "+values[0]+" (default)")
		}
	}
	expectSameWords(t, "the README", names, listFlags())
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
	names := findAll("`(\\w+)`", readSection(t, "The source"))
	if len(names) == 0 {
		t.Fatal("the README names no function")
	}
	for _, name := range names {
		if !regexp.MustCompile(`func (\(.*\) )?` + name + `\(`).MatchString(source) {
			t.Errorf("there is no function %s", name)
		}
	}
}
