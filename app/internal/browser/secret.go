package browser

import (
	"encoding/hex"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Secret returns 128 random bits, in hexadecimal.
func Secret() string {
	secret := make([]byte, 16)
	app.CopyBytesToGo(secret, app.Window().Get("crypto").Call("getRandomValues", app.Window().Get("Uint8Array").New(len(secret))))
	return hex.EncodeToString(secret)
}
