package syntax

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/houserules/houserules/internal/text"
)

// The platforms paste the values of variables into the text before they read it, so a
// value can stand anywhere, as in "@{count}d@{sides}". This file does the same, and
// keeps track of where each byte came from so that an error can point at it.

// An origin says where a byte of the text came from.
type origin struct {
	at          int   // the place in what was typed
	pasted      bool  // whether it replaced something there
	endsComment bool  // whether it is the last of a value that holds the mark of a comment
	inline      int32 // if an inline roll of a message starts here, its place in the line's, from 1
}

// A span is a part of a text, with its origins.
type span struct {
	text    string
	origins []origin
}

// A replacer looks at the text from some place on. It returns how many bytes to
// replace there, or 0, and their replacement.
type replacer func(at int, rest string) (n int, with string)

// keepRest drops the text that has been read.
func (p *parser) keepRest() {
	if p.err != nil {
		return
	}
	p.origins = make([]origin, len(p.text)-p.at+1)
	for i := range p.origins {
		p.origins[i].at = p.at + i
	}
	p.restart(p.text[p.at:])
}

// restart starts over on another text.
func (p *parser) restart(source string) {
	p.scanner, p.length = scanner{text: source}, 0
	p.start()
}

// paste goes once through the text, and reports whether it replaced anything.
func (p *parser) paste(replace replacer) (replaced bool) {
	var out strings.Builder
	var origins []origin
	copied := 0 // how much of the text is in out
	for at := 0; at < len(p.text) && p.err == nil; {
		n, with := replace(at, p.text[at:])
		if n == 0 {
			at++
			continue
		}
		if out.Len()+at-copied+len(with) > 4*p.Limits.Length { // a character has at most four bytes
			p.tooLong(at)
			break
		}
		out.WriteString(p.text[copied:at])
		out.WriteString(with)
		origins = append(origins, p.origins[copied:at]...)
		origins = append(origins, slices.Repeat([]origin{{at: p.origins[at].at, pasted: true}}, len(with))...)
		if len(origins) > 0 && (p.origins[at+n-1].endsComment || strings.ContainsAny(with, `#\`)) {
			origins[len(origins)-1].endsComment = true
		}
		at += n
		copied, replaced = at, true
	}
	if p.err != nil || !replaced {
		return false
	}
	p.origins = append(origins, p.origins[copied:]...)
	p.restart(out.String() + p.text[copied:])
	return p.err == nil
}

// pasteVariables pastes until no variable is left. find returns the name and the
// length of the variable that the rest of the text starts with, if any.
func (p *parser) pasteVariables(find func(at int, rest string) (key string, n int)) {
	for depth, more := 0, true; more && strings.Contains(p.text, "@"); depth++ {
		more = p.paste(func(at int, rest string) (int, string) {
			key, n := find(at, rest)
			switch {
			case n == 0:
				return 0, ""
			case depth > len(p.Formulas): // so some formula has been pasted into itself
				p.fail(ErrInvalid, at, selfReference, text.Quote(key))
			case depth > p.Limits.Nesting:
				p.fail(ErrTooBig, at, "the variables are nested too deeply: the limit is %d", p.Limits.Nesting)
			}
			return n, p.lookUp(at, key).String()
		})
	}
}

// entity matches an HTML entity. Sheets often leave out the semicolon after a decimal number, as in
// "&#125&#125". A name needs it, so that "this&not that" stays as it is.
var entity = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`&(#[0-9]{1,7};?|#[xX][0-9a-fA-F]{1,6};|[a-zA-Z][a-zA-Z0-9]{1,31};)`)
})

// decodeEntity decodes what [entity] matched. It leaves a name alone that only starts with an entity's.
func decodeEntity(name string) string {
	if decoded := html.UnescapeString(name); decoded == ";" || !strings.HasSuffix(decoded, ";") {
		return decoded
	}
	return name
}

func decodeEntities(s string) string { return entity().ReplaceAllStringFunc(s, decodeEntity) }

// pasteEntities decodes the HTML entities of a formula, and reports whether it had any. The
// pass is the nth, since an entity may stand for the start of another.
func (p *parser) pasteEntities(n int) bool {
	if p.Saved || !strings.Contains(p.text, "&") {
		return false
	}
	places := entity().FindAllStringIndex(p.text, -1)
	return p.paste(func(at int, _ string) (int, string) {
		if len(places) == 0 || at != places[0][0] {
			return 0, ""
		}
		name := p.text[at:places[0][1]]
		places = places[1:]
		switch decoded := decodeEntity(name); {
		case decoded == name:
		case n > p.Limits.Nesting:
			p.fail(ErrTooBig, at, "the HTML entities are nested too deeply: the limit is %d", p.Limits.Nesting)
		default:
			return len(name), decoded
		}
		return 0, ""
	})
}

// braced returns what stands between opener, with which s must start, and the next "}",
// and the length of it all. The length is 0 if another opening brace comes first.
func braced(s, opener string) (inside string, n int) {
	rest, ok := strings.CutPrefix(s, opener)
	if !ok {
		return "", 0
	}
	end := strings.IndexAny(rest, "{}")
	if end < 0 || rest[end] == '{' {
		return "", 0
	}
	return rest[:end], len(opener) + end + 1
}
