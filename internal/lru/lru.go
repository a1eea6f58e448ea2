// Package lru keeps what was costly to make, within a budget.
package lru

import (
	"container/list"
	"sync"
)

// Cache drops what was least recently used, but never the latest. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	Budget int

	mu      sync.Mutex
	entries map[K]*list.Element
	order   list.List // of *entry, latest first
	weight  int
}

type entry[K comparable, V any] struct {
	key    K
	weight int
	value  func() (V, error)
}

// Get returns a key's value, making it once however many ask at a time. An error is not kept.
func (c *Cache[K, V]) Get(key K, build func() (value V, weight int, err error)) (V, error) {
	c.mu.Lock()
	at := c.entries[key]
	if at == nil {
		e := &entry[K, V]{key: key}
		e.value = sync.OnceValues(func() (V, error) {
			value, weight, err := build()
			c.settle(e, weight, err)
			return value, err
		})
		if at = c.order.PushFront(e); c.entries == nil {
			c.entries = map[K]*list.Element{}
		}
		c.entries[key] = at
	}
	c.order.MoveToFront(at)
	c.mu.Unlock()
	return at.Value.(*entry[K, V]).value()
}

// Peek returns a key's value if it has been made, and does not count as using it.
func (c *Cache[K, V]) Peek(key K) (value V, found bool) {
	c.mu.Lock()
	at := c.entries[key]
	found = at != nil && at.Value.(*entry[K, V]).weight > 0
	if c.mu.Unlock(); found {
		value, _ = at.Value.(*entry[K, V]).value() // one that failed has no weight
	}
	return value, found
}

// Forget drops a key's value.
func (c *Cache[K, V]) Forget(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if at := c.entries[key]; at != nil {
		c.drop(at)
	}
}

func (c *Cache[K, V]) settle(e *entry[K, V], weight int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	at := c.entries[e.key]
	if at == nil || at.Value != e {
		return // dropped while it was being made
	}
	if err != nil {
		c.drop(at)
		return
	}
	c.order.MoveToFront(at)
	for e.weight, c.weight = weight, c.weight+weight; c.weight > c.Budget && c.order.Len() > 1; {
		c.drop(c.order.Back())
	}
}

func (c *Cache[K, V]) drop(at *list.Element) {
	e := c.order.Remove(at).(*entry[K, V])
	delete(c.entries, e.key)
	c.weight -= e.weight
}
