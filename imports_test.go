package houserules_test

import (
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/houserules/houserules/internal/testkit"
)

const module = "github.com/houserules/houserules/"

// mayImport lists what each public package may build on, even by way of an
// internal one. The standard library and internal packages are open to all.
var mayImport = map[string][]string{
	"deck":             nil,
	"dice":             nil,
	"dice/odds":        {"golang.org/x/exp/constraints"},
	"dice/notation":    {"dice", "dice/odds"},
	"morale":           {"dice"},
	"invoke":           {"deck", "dice"},
	"gamble":           {"deck", "dice"},
	"gamble/strategy":  {"deck", "dice", "dice/odds", "gamble"},
	"gamble/ashlock":   {"deck", "dice"},
	"threat":           {"deck", "dice"},
	"skirmish":         {"deck", "dice"},
	"skirmish/diagram": {"skirmish"},
	"septimus":         {"deck", "dice", "gamble", "gamble/strategy", "invoke", "morale"},
	"bot":              {"dice"},
	"bot/solve":        {"dice", "dice/odds", "bot"},
	"bot/expert":       {"deck", "bot", "gamble/ashlock", "skirmish"},
	"bot/bottest":      {"dice", "bot"},
	"match":            {"dice", "bot"},
}

// imports returns what each package's own code imports beyond the standard library.
func imports() map[string][]string {
	graph := map[string][]string{}
	for name, code := range files(".go") {
		pkg := path.Dir(name)
		if strings.HasSuffix(name, "_test.go") || pkg == "." {
			continue
		}
		found := graph[pkg]
		for _, spec := range testkit.Must(parser.ParseFile(token.NewFileSet(), name, code, parser.ImportsOnly)).Imports {
			if imported := strings.Trim(spec.Path.Value, `"`); strings.Contains(imported, ".") {
				found = append(found, strings.TrimPrefix(imported, module))
			}
		}
		graph[pkg] = found
	}
	return graph
}

func isInternal(pkg string) bool { return slices.Contains(strings.Split(pkg, "/"), "internal") }

func isExample(pkg string) bool { return strings.HasPrefix(pkg, "examples/") }

// allowed reports whether pkg may build on imported. Any package may use x/text
// but deck and dice, which build nothing outside the standard library.
func allowed(pkg, imported string) bool {
	if strings.HasPrefix(imported, "golang.org/x/text/") {
		return pkg != "deck" && pkg != "dice"
	}
	return slices.Contains(mayImport[pkg], imported)
}

func TestPackagesKeepToTheirImports(t *testing.T) {
	graph := imports()
	var check func(pkg, via string)
	check = func(pkg, via string) {
		for _, imported := range graph[via] {
			if isInternal(imported) {
				check(pkg, imported)
			} else if !allowed(pkg, imported) {
				t.Errorf("%s must not import %s, as it does in %s", pkg, imported, via)
			}
		}
	}
	var public []string
	for _, pkg := range slices.Sorted(maps.Keys(graph)) {
		if !isInternal(pkg) && !isExample(pkg) {
			public = append(public, pkg)
			check(pkg, pkg)
		}
	}
	testkit.Equal(t, public, slices.Sorted(maps.Keys(mayImport)))
}

func TestExamplesUseOnlyThePublicAPI(t *testing.T) {
	for pkg, all := range imports() {
		for _, imported := range all {
			if imported == "internal/textfile" {
				continue // It knows no rules, and keeps the reading of encodings in one place.
			}
			if isExample(pkg) && pkg != "examples/internal/demotest" && isInternal(imported) && !isExample(imported) {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}

func TestTheMapListsEveryPackageAndTheTourEveryGame(t *testing.T) {
	doc, tour := files("doc.go")["doc.go"], imports()["examples/tour"]
	for pkg := range mayImport {
		if !strings.Contains(doc, "["+module+pkg+"]") {
			t.Errorf("doc.go does not list %s", pkg)
		}
		if !strings.HasPrefix(pkg, "bot/") && pkg != "match" && !slices.Contains(tour, pkg) {
			t.Errorf("the tour does not visit %s", pkg)
		}
	}
}

func TestTheLibraryRequiresFourModules(t *testing.T) {
	testkit.Equal(t, matches(`(?m)^(?:require)?\s+(\S+) v`, files("go.mod")["go.mod"]),
		[]string{"github.com/google/go-cmp", "golang.org/x/exp", "golang.org/x/text", "pgregory.net/rapid"})
}
