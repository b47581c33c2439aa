package records_test

import (
	"testing"

	"doubloon/controller/internal/controllertest"
	"doubloon/model"
	"doubloon/model/blox"
	"doubloon/model/session"
	"doubloon/model/treasure"
)

func TestAResultIsShown(t *testing.T) {
	b := controllertest.NewBase(t)
	b.Deal(treasure.Rules(), model.Settings{"rows": 2, "columns": 2, "treasures": 3, "tries": 4})
	b.Play("dig 1 1", "dig 1 2", "dig 2 1", "dig 2 2")
	if placing := b.Screen.Score.Placing; placing == nil || placing.Place != 1 || placing.Table.Totals().Won != 1 {
		t.Errorf("the result is %+v", placing)
	}
}

func TestALevelIsKnownByItsLayout(t *testing.T) {
	b := controllertest.NewBase(t)
	won := model.Setup{Settings: model.Settings{"rules": 1}, Layout: "#####\n#@$.#\n#####"}
	if err := b.Sessions.Start(blox.Rules(), won, session.Origin{}.AtLevel(3, "")); err != nil {
		t.Fatal(err)
	}
	b.Play("right")
	solved := b.Sessions.Records.SolvedIn("blox")
	if !solved(model.Level{Title: "Renamed", Setup: won}) ||
		solved(model.Level{Setup: model.Setup{Layout: "#####\n#.$@#\n#####"}}) {
		t.Error("the wrong level is solved")
	}
}
