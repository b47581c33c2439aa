package adventure

import "doubloon/model"

// narrate is a sentence in the story's own voice. It stands among a world's prose
// and takes the world's nouns, so like them it is never translated. What speaks
// of the game from outside (help, scores, mistakes in typing) is [model.Text].
func narrate(sentence model.MessageID, names ...model.Message) model.Message {
	return model.Literal(model.Text(sentence, names...).String())
}
