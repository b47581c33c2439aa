package store

import (
	"time"

	"doubloon/model"
	"doubloon/model/session"
)

const scoresVersion = 3

// Scores is the [ledger] of all results.
type Scores struct {
	Folder string
	Access Access
	Warn   func(model.Message)
	cache  ledgerCache[Score]
}

// Figures are the summary of a finished game, with times in milliseconds.
type Figures = model.Figures

// Score is one game that was finished or abandoned.
type Score struct {
	Deal        session.ID   `json:"deal"`
	Game        model.GameID `json:"game"`
	Board       Difficulty   `json:"board"`
	Won         bool         `json:"won"`
	Figures     Figures      `json:"figures"`
	Name        string       `json:"name,omitempty"`
	When        time.Time    `json:"when"`
	Abandoned   Progress     `json:"abandoned,omitzero"` // how far the game had got when it was given up
	Save        string       `json:"save,omitempty"`     // the name of the copy that release 0.2 made of it
	Playthrough session.ID   `json:"id,omitempty"`       // whose save holds it
	By          model.Maker  `json:"by,omitempty"`
	Paused      bool         `json:"paused,omitempty"` // its clock stood still on the way
	// the program that it was imported from; none if it was played here
	Source    string `json:"source,omitempty"`
	File      string `json:"file,omitempty"`      // the replay that it was imported from
	Replaces  bool   `json:"replaces,omitempty"`  // it takes the place of the deal's earlier result
	Withdrawn bool   `json:"withdrawn,omitempty"` // it only removes the deal's earlier result
}

// Progress is how far a game has got.
type Progress struct {
	Moves        int `json:"moves"`
	Milliseconds int `json:"milliseconds"`
}

// IsAbandoned reports whether the game was given up rather than finished.
func (r Score) IsAbandoned() bool { return r.Abandoned.Moves > 0 }

// valid also rules out a date that JSON reads but will not write.
func (r Score) valid() bool {
	_, offset := r.When.Zone()
	return r.Deal != "" && r.Game != "" && max(offset, -offset) < 24*60*60
}

// indexOfDeal searches from the end, where a deal that is still being played is likely to be.
func indexOfDeal(results []Score, deal session.ID) int {
	at := len(results) - 1
	for at >= 0 && results[at].Deal != deal {
		at--
	}
	return at
}

func (s *Scores) ledger() ledger[Score] {
	return ledger[Score]{
		folder: s.Folder, access: s.Access, name: "scores",
		version: scoresVersion, settle: settleScores, cache: &s.cache,
		tooNew: model.Error("these scores need a newer version of Doubloon"),
		damaged: func(damage, asideAs model.Message) {
			s.Warn(model.Text("{0}. The file has been set aside as {1}, and its readable scores are kept.", damage, asideAs))
		},
	}
}

// All is every result, the oldest first. The caller must not change the list.
func (s *Scores) All() ([]Score, error) { return s.ledger().all() }

// Preload reads the results ahead of need. Any goroutine may call it.
func (s *Scores) Preload() error { return s.ledger().preload() }

// Add enters a result, unless its deal has been finished before. Where undo costs
// no rank a lost game can still be won, and then the win replaces the loss.
func (s *Scores) Add(result Score, mayRecover bool) (all []Score, added bool, err error) {
	all, err = s.ledger().add(func(results []Score) []Score {
		at := indexOfDeal(results, result.Deal)
		result.Replaces = at >= 0
		added = at < 0 || result.supersedes(results[at], mayRecover)
		if !added {
			return nil
		}
		return []Score{result}
	})
	return all, added, err
}

// AddImported enters results whose deals are new. Any goroutine may call it.
func (s *Scores) AddImported(results []Score) error { return s.ledger().addInBulk(results) }

// supersedes reports whether a deal's later result takes the place of its earlier one.
// Help never wipes out what the player did alone.
func (r Score) supersedes(earlier Score, mayRecover bool) bool {
	if r.By != model.ByPlayer && earlier.By == model.ByPlayer {
		return false
	}
	if earlier.IsAbandoned() {
		return !r.IsAbandoned()
	}
	return mayRecover && r.Won && !earlier.Won
}

// Repoint points a deal's result at another playthrough, if it was in the one that this has been set aside from.
func (s *Scores) Repoint(deal, from, to session.ID) error {
	return s.correct(deal, func(result *Score) bool {
		wasThere := result.Playthrough == from && result.Won
		result.Playthrough, result.Replaces = to, true
		return wasThere
	})
}

// Sign puts a name to a deal's result.
func (s *Scores) Sign(deal session.ID, name string) error {
	return s.correct(deal, func(result *Score) bool {
		result.Name, result.Replaces = name, true
		return true
	})
}

// Withdraw removes the entry that says that a deal was abandoned.
func (s *Scores) Withdraw(deal session.ID) error {
	return s.correct(deal, func(result *Score) bool {
		result.Withdrawn = true
		return result.IsAbandoned()
	})
}

func (s *Scores) correct(deal session.ID, change func(*Score) (changed bool)) error {
	_, err := s.ledger().add(func(results []Score) []Score {
		if at := indexOfDeal(results, deal); at >= 0 {
			if result := results[at]; change(&result) {
				return []Score{result}
			}
		}
		return nil
	})
	return err
}
