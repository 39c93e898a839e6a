//go:build nginx

package e2e

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/ninesquares/ninesquares/app/e2e/internal/drive"
	"github.com/ninesquares/ninesquares/app/e2e/internal/host"
	"github.com/ninesquares/ninesquares/app/e2e/internal/https"
	"github.com/ninesquares/ninesquares/app/internal/wire"
)

// A proxy is nginx with HTTPS, as the manual has it for live play.
type proxy struct {
	*testing.T
	site    string
	client  *http.Client
	servers []*host.Server
}

// startProxy starts one or two servers, and nginx in front of them.
func startProxy(t *testing.T, servers int) *proxy {
	t.Helper()
	certificate, dir := https.Certificate(t), t.TempDir()
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	for name, block := range map[string]*pem.Block{
		"fullchain.pem": {Type: "CERTIFICATE", Bytes: certificate.Certificate[0]},
		"privkey.pem":   {Type: "PRIVATE KEY", Bytes: key},
	} {
		if err := os.WriteFile(filepath.Join(dir, name), pem.EncodeToMemory(block), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	roots := x509.NewCertPool()
	roots.AddCert(certificate.Leaf)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: https.Name}}

	address := host.FreeAddress(t)
	p := &proxy{T: t, site: "https://" + address + "/", client: &http.Client{Transport: transport}}
	changes := []string{"listen 443", "listen " + address, "/etc/ssl/example.com", dir}
	for i := range servers {
		p.servers = append(p.servers, host.Serve(t))
		changes = append(changes, "127.0.0.1:300"+strconv.Itoa(i), strings.Trim(strings.TrimPrefix(p.servers[i].URL, "http:"), "/"))
	}
	upstream := map[int]string{1: "upstream ninesquares {\n    server", 2: "hash $arg_room"}[servers]
	runNginx(t, manualBlock(t, upstream)+manualBlock(t, "location = /relay"), changes...)
	return p
}

func (p *proxy) dial(room string) host.Socket {
	p.Helper()
	socket, err := host.Dial(p.T, p.client, p.site, room, nil)
	if err != nil {
		p.Fatal(err)
	}
	return socket
}

func TestNginxCarriesALiveGameOverHTTPS(t *testing.T) {
	proxy := startProxy(t, 1)
	site := strings.Replace(strings.TrimSuffix(proxy.site, "/"), "127.0.0.1", https.Name, 1)
	first, second := drive.New(t, site), drive.New(t, site)
	second.Open(strings.TrimPrefix(openLiveInvitation(first), site))
	first.WantAttr("html", "data-live", "connected")
	first.Press(4)
	second.WantBoard("...", ".X.", "...")
	second.Press(0)
	first.WantBoard("O..", ".X.", "...")

	_, err := host.Dial(t, proxy.client, proxy.site, "a", http.Header{"Origin": {"https://other.test"}})
	if err == nil || !strings.Contains(err.Error(), "403") {
		t.Errorf("another origin got %v, want 403", err)
	}
}

// nginx reaches the relay from loopback, as does this test, so the limit for one
// address would apply only if a visitor's own header were let through.
func TestNginxLetsNoVisitorChooseAnAddress(t *testing.T) {
	proxy := startProxy(t, 1)
	const overTheLimit = 251
	lastAnswer := func(client *http.Client, site string) (answer string, err error) {
		for room := range overTheLimit {
			socket, refused := host.Dial(t, client, site, "a", http.Header{"X-Forwarded-For": {"192.0.2.1"}})
			if refused != nil {
				t.Fatal(refused)
			}
			socket.Send("join host " + site + strconv.Itoa(room) + " device")
			answer, err = socket.Hear()
		}
		return answer, err
	}
	if answer, err := lastAnswer(proxy.client, proxy.site); answer != wire.Away {
		t.Errorf("through nginx: %q and %v", answer, err)
	}
	if answer, err := lastAnswer(nil, proxy.servers[0].URL); websocket.CloseStatus(err) != wire.Full {
		t.Errorf("straight to the relay: %q and %v", answer, err)
	}
}

func TestNginxKeepsEachRoomOnOneOfTwoRelays(t *testing.T) {
	proxy := startProxy(t, 2)
	const rooms = 40
	seats := map[string]host.Socket{}
	for i := range rooms {
		room := "room" + strconv.Itoa(i)
		seats[room] = proxy.dial(room)
		host.Meet(seats[room], proxy.dial(room), room)
	}

	proxy.servers[0].Stop()
	var cutOff []string
	for room, seat := range seats {
		_ = seat.Write(t.Context(), websocket.MessageText, []byte(wire.Ping)) // A failure shows below.
		if answer, _ := seat.Hear(); answer != wire.Pong {
			cutOff = append(cutOff, room)
			if _, err := host.Dial(t, proxy.client, proxy.site, room, nil); err == nil {
				t.Errorf("%s moved to the other relay, where one player would be left once its own is back", room)
			}
		}
	}
	if len(cutOff) == 0 || len(cutOff) == rooms {
		t.Fatalf("one relay had %d of %d rooms", len(cutOff), rooms)
	}
	proxy.servers[0].Start(t)
	for _, room := range cutOff {
		host.Meet(proxy.dial(room), proxy.dial(room), room)
	}
}
