package kv

import "strings"

// Storage is a set of named strings that other tabs may change at any time.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Remove(key string)
	// Keys lists the keys that start with prefix.
	Keys(prefix string) []string
	// Size counts the characters in all keys and values.
	Size() int
}

// Memory is a Storage that lasts as long as the program.
type Memory map[string]string

// Get returns the value of key.
func (m Memory) Get(key string) (value string, found bool, err error) {
	value, found = m[key]
	return value, found, nil
}

// Set gives key a value.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Remove deletes key.
func (m Memory) Remove(key string) { delete(m, key) }

// Keys lists the keys that start with prefix.
func (m Memory) Keys(prefix string) (keys []string) {
	for key := range m {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	return keys
}

// Size counts the characters in all keys and values.
func (m Memory) Size() (characters int) {
	for key, value := range m {
		characters += len(key) + len(value)
	}
	return characters
}
