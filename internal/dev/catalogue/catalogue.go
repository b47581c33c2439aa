package main

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext"
)

// catalogue is a .po or .pot file, read as the program reads it. It compares
// itself with what the extractor found, and writes itself anew to match.
type catalogue struct {
	header   string
	forms    int // of a plural
	entries  map[string]*gotext.Translation
	remarks  map[string]string // translators' comments and flags, by ID
	template bool
}

var (
	pluralCount = regexp.MustCompile(`nplurals=(\d)`)
	remarkLine  = regexp.MustCompile(`(?m)^#[ ,].*\n`)
	placeholder = regexp.MustCompile(`\{\d\}`)
	typedWords  = regexp.MustCompile(`--[a-z][a-z-]+|\[[A-Z]\]|` + "`")
	mnemonic    = regexp.MustCompile(`_\pL`)
)

func entriesOf(text string) map[string]*gotext.Translation {
	po := gotext.NewPo()
	po.Parse([]byte(text))
	entries := po.GetDomain().GetTranslations()
	delete(entries, "")
	return entries
}

func readCatalogue(text string, template bool) catalogue {
	blocks := strings.Split(text, "\n\n")
	c := catalogue{
		header: strings.TrimSpace(blocks[0]), forms: 2, entries: entriesOf(text),
		remarks: map[string]string{}, template: template,
	}
	if count := pluralCount.FindStringSubmatch(c.header); count != nil {
		c.forms = int(count[1][0] - '0')
	}
	for _, block := range blocks[1:] {
		for id := range entriesOf(block) {
			c.remarks[id] = strings.Join(remarkLine.FindAllString(block, -1), "")
		}
	}
	return c
}

// translations has a text for each form of the message, empty where there is none.
func (c catalogue) translations(m *message) []string {
	texts := make([]string, 1)
	if m.plural != "" {
		texts = make([]string, c.forms)
	}
	if entry := c.entries[m.id]; entry != nil && entry.PluralID == m.plural {
		for form := range texts {
			texts[form] = entry.Trs[form]
		}
	}
	return texts
}

// merged is the file with exactly these messages. gotext's own writer is not
// used: it shuffles plural forms and leaves their quotation marks unescaped.
func (c catalogue) merged(messages []*message) string {
	var out strings.Builder
	fmt.Fprintln(&out, c.header)
	for _, m := range messages {
		fmt.Fprintf(&out, "\n%s#: %s\nmsgid %s\n", c.remarks[m.id], strings.Join(m.files, " "), quote(m.id))
		if m.plural == "" {
			fmt.Fprintf(&out, "msgstr %s\n", quote(c.translations(m)[0]))
			continue
		}
		fmt.Fprintf(&out, "msgid_plural %s\n", quote(m.plural))
		for form, text := range c.translations(m) {
			fmt.Fprintf(&out, "msgstr[%d] %s\n", form, quote(text))
		}
	}
	return out.String()
}

func quote(text string) string { return strconv.QuoteToGraphic(text) }

func (c catalogue) faults(source *extractor) (faults []string) {
	for _, id := range slices.Sorted(maps.Keys(c.entries)) {
		if source.byID[id] == nil {
			faults = append(faults, fmt.Sprintf("%q is stale", id))
		}
	}
	for _, m := range source.messages {
		if fault := c.faultIn(m); fault != "" {
			faults = append(faults, fmt.Sprintf("%q %s", m.id, fault))
		}
	}
	return faults
}

func (c catalogue) faultIn(m *message) string {
	if entry := c.entries[m.id]; entry == nil || entry.PluralID != m.plural {
		return "is missing"
	}
	if c.template {
		return ""
	}
	for form, text := range c.translations(m) {
		english := cmp.Or(m.plural, m.id)
		if form == 0 && slices.Equal(distinct(placeholder, text), distinct(placeholder, m.id)) {
			english = m.id // a singular may leave the count out, where the English does
		}
		switch {
		case text == "", strings.Contains(c.remarks[m.id], "#, fuzzy"):
			return "is not translated"
		case !slices.Equal(distinct(placeholder, text), distinct(placeholder, english)):
			return "has other placeholders in " + quote(text)
		case !slices.Equal(distinct(typedWords, text), distinct(typedWords, english)):
			return "has other flags or answers in " + quote(text)
		case len(mnemonic.FindAllString(text, -1)) != len(mnemonic.FindAllString(english, -1)):
			return "gains or loses a mnemonic in " + quote(text)
		}
	}
	return ""
}

func distinct(pattern *regexp.Regexp, text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(pattern.FindAllString(text, -1))))
}
