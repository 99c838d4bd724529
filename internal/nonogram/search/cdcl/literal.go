package cdcl

// Lit says that a variable is at least some value, or that it is less:
//
//	| variable: 21 bits | less: 1 | bound: 10 |
//
// The first two parts are the literal's side. Negation flips the last two, so on
// either side a larger Lit is a stronger claim, and one comparison tells whether it holds.
type Lit uint32

const (
	boundBits = 10
	negation  = 1<<(boundBits+1) - 1
	// MaxLength is the longest line. A bound has as much room again below 0, for the sums of [side].
	MaxLength = 1<<(boundBits-1) - 2
	// MaxVariables is the most that a Lit can name.
	MaxVariables = 1<<(31-boundBits) - 2
)

// True and False are literals of variable 0, which has the lowest value that there is.
const (
	True  Lit = 0
	False     = True ^ negation
)

// Not returns the negation.
func (l Lit) Not() Lit { return l ^ negation }

func (l Lit) side() uint32 { return uint32(l >> boundBits) }

// upward returns the literal or its negation, whichever says "at least".
func (l Lit) upward() Lit { return l ^ -(l>>boundBits&1)&negation }

// Variable is an integer. They are numbered from 1, in the order of their making.
type Variable uint32

const lowest = -MaxLength - 1

// AtLeast returns a literal.
func (v Variable) AtLeast(value int) Lit { return Lit(v)<<(boundBits+1) + Lit(value-lowest) }

// Split undoes [Variable.AtLeast], and tells whether the literal is the negation of that.
func (l Lit) Split() (v Variable, value int, negated bool) {
	return Variable(l >> (boundBits + 1)), int(l.upward()&negation) + lowest, l != l.upward()
}
