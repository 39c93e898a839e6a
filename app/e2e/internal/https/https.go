// Package https holds what the tests' browser and their HTTPS servers agree
// on: a name that is not localhost, and a certificate for it.
package https

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"sync"
	"testing"
	"time"
)

// Name is reserved for tests. The browser is told that it is at 127.0.0.1.
const Name = "games.test"

var certificate = sync.OnceValues(func() (tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return tls.Certificate{}, err
	}
	template := &x509.Certificate{DNSNames: []string{Name}, NotBefore: time.Now(), NotAfter: time.Now().AddDate(0, 0, 1)}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return tls.Certificate{}, err
	}
	leaf, err := x509.ParseCertificate(signed)
	return tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: key, Leaf: leaf}, err
})

// Certificate returns this run's self-signed certificate for [Name].
func Certificate(tb testing.TB) tls.Certificate {
	tb.Helper()
	made, err := certificate()
	if err != nil {
		tb.Fatal(err)
	}
	return made
}

// Fingerprint identifies the key of [Certificate] to Chromium.
func Fingerprint(tb testing.TB) string {
	tb.Helper()
	sum := sha256.Sum256(Certificate(tb).Leaf.RawSubjectPublicKeyInfo)
	return base64.StdEncoding.EncodeToString(sum[:])
}
