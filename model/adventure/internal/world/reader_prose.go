package world

import (
	"slices"
	"strings"

	"doubloon/model"
	"doubloon/model/adventure/internal/vocabulary"
)

func (r *reader) prose(n node) Prose {
	if !n.isTable() {
		return Prose{first: paragraphs(n.text()), written: n.given}
	}
	prose := Prose{written: true}
	for _, entry := range n.entries() {
		if entry.key == "first" {
			prose.first = paragraphs(entry.text())
		} else {
			prose.later = append(prose.later, version{r.condition(entry.key, entry), paragraphs(entry.text())})
		}
	}
	return prose
}

// replies reads entries such as "push, look under" = "..." and "ask about manager" = "...".
func (r *reader) replies(entries []node) Replies {
	var replies Replies
	for _, entry := range entries {
		reply := r.prose(entry)
		if topic, ok := topicIn(entry.key); ok {
			replies.topics = append(replies.topics, topicReply{topic, reply})
			continue
		}
		if replies.byVerb == nil {
			replies.byVerb = map[vocabulary.Verb]Prose{}
		}
		for _, verb := range r.verbList(entry.key, entry) {
			replies.byVerb[verb] = reply
		}
	}
	return replies
}

// topicIn finds the topic in a key such as "ask about manager" or "ask, tell about key, room".
func topicIn(key string) (Topic, bool) {
	for _, preposition := range []string{" about ", " for "} {
		verbs, subject, _ := strings.Cut(key, preposition)
		isOtherVerb := func(word string) bool {
			entry, _ := vocabulary.Lookup(vocabulary.Verb(word))
			return entry.Syntax != vocabulary.Talking
		}
		if topic := phrases(subject); len(topic) > 0 && !slices.ContainsFunc(Words(verbs), isOtherVerb) {
			return topic, true
		}
	}
	return nil, false
}

func (r *reader) topics(table node) []topicReply {
	var topics []topicReply
	for _, entry := range table.entries() {
		topics = append(topics, topicReply{phrases(entry.key), r.prose(entry)})
	}
	return topics
}

// verbList reads verbs that are separated by commas or spaces, and adds them to the world's vocabulary.
func (r *reader) verbList(list string, from node) []vocabulary.Verb {
	var verbs []vocabulary.Verb
	for _, words := range phrases(list) {
		verbs = append(verbs, vocabulary.Split(words)...)
	}
	for _, verb := range verbs {
		if r.world.Format > 1 && vocabulary.IsPreposition(string(verb)) {
			from.report(model.Error("{0} is not a verb; list verbs alone, without what follows them",
				model.Quote(string(verb))))
		}
		r.verbs[verb] = true
	}
	return verbs
}
