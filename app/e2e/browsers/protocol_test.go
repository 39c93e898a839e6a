//go:build browsers

package browsers

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// patience bounds every wait. It allows for a busy machine.
const patience = 2 * time.Minute

// An object is a JSON object on its way to the browser.
type object = map[string]any

// A command has the same parameters in both protocols, and a name in each.
type command struct{ marionette, method, path string }

var (
	newSession     = command{"WebDriver:NewSession", http.MethodPost, ""}
	navigate       = command{"WebDriver:Navigate", http.MethodPost, "/url"}
	executeScript  = command{"WebDriver:ExecuteScript", http.MethodPost, "/execute/sync"}
	performActions = command{"WebDriver:PerformActions", http.MethodPost, "/actions"}
	quit           = command{"Marionette:Quit", http.MethodDelete, ""}
)

// A browser carries out a command, and returns its answer as JSON.
type browser interface {
	send(c command, parameters object) ([]byte, error)
}

// webDriver speaks classic WebDriver: JSON over HTTP, under a session's URL.
type webDriver struct{ url string }

func (w webDriver) send(c command, parameters object) ([]byte, error) {
	body, err := json.Marshal(parameters)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequest(c.method, w.url+c.path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", response.Status, answer)
	}
	return answer, err
}

// marionette speaks Firefox's own form of WebDriver, which needs no driver
// program: packets of "length:JSON" over a socket.
type marionette struct {
	conn    net.Conn
	packets *bufio.Reader
}

func (m marionette) send(c command, parameters object) ([]byte, error) {
	// One command is under way at a time, so all can have the same number.
	const kind, number = 0, 1
	packet, err := json.Marshal([]any{kind, number, c.marionette, parameters})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(packet), packet); err != nil {
		return nil, err
	}
	if packet, err = m.receive(); err != nil {
		return nil, err
	}
	var reply [4]json.RawMessage // kind, number, failure, answer
	if err := json.Unmarshal(packet, &reply); err != nil {
		return nil, err
	}
	if failure := string(reply[2]); failure != "null" {
		return nil, fmt.Errorf("%s: %s", c.marionette, failure)
	}
	return reply[3], nil
}

func (m marionette) receive() ([]byte, error) {
	if err := m.conn.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	var length int
	if _, err := fmt.Fscanf(m.packets, "%d:", &length); err != nil {
		return nil, err
	}
	packet := make([]byte, length)
	_, err := io.ReadFull(m.packets, packet)
	return packet, err
}
