package matchview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/ninesquares/ninesquares/app/internal/view/names"
	"github.com/ninesquares/ninesquares/app/internal/view/ui"
	"github.com/ninesquares/ninesquares/engine/tictactoe"
)

// Help draws the rules of a variant, with a picture.
func Help(v *tictactoe.Variant) app.UI {
	return ui.Rules(picture(v), names.Variant(v), names.VariantHelp(v))
}
