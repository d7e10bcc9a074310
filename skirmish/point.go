package skirmish

import (
	"math"
	"strconv"
)

// A Point is a place on the table, in millimetres east and south of its
// north-west corner, which a picture shows at the top left.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// String returns text such as "310,420".
func (p Point) String() string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// A vector is the way from one point to another. It is wide enough for products
// where an int has 32 bits.
type vector struct{ x, y int64 }

func (p Point) to(q Point) vector   { return vector{int64(q.X - p.X), int64(q.Y - p.Y)} }
func (p Point) plus(v vector) Point { return Point{p.X + int(v.x), p.Y + int(v.y)} }

func (v vector) dot(w vector) int64   { return v.x*w.x + v.y*w.y }
func (v vector) cross(w vector) int64 { return v.x*w.y - v.y*w.x }
func (v vector) squared() int64       { return v.dot(v) }
func (v vector) length() int          { return root(v.squared()) }

func square(n int) int64 { return int64(n) * int64(n) }

// root rounds down. Below 2^52 a float's square root is exact enough for that,
// and the same on every platform.
func root(n int64) int { return int(math.Sqrt(float64(n))) }

func abs[N int | int64](n N) N { return max(n, -n) }
