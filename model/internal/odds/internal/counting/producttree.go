package counting

import "math"

// productTree ties the regions together through the total. It multiplies their counts
// up a balanced tree, then gives each region the weight of all the others.
type productTree struct {
	regions  []region
	products []series // the tree, numbered as a heap
	pool     []float64
	trimmed  bool
}

func (t *productTree) reset() { t.regions, t.pool, t.trimmed = t.regions[:0], t.pool[:0], false }

func (t *productTree) newSeries(low, length int) series {
	if len(t.pool)+length > cap(t.pool) {
		t.pool = make([]float64, 0, 2*cap(t.pool)+length) // the old series keep the old pool
	}
	t.pool = extended(t.pool, length)
	return series{low, t.pool[len(t.pool)-length:]}
}

// applyTotal finds the restWeight of each region and the chance of the cells outside
// them all. It reports false if the total cannot be met.
func (c *Counter) applyTotal(left, outside int, odds float64) bool {
	fewest, most := 0, 0
	c.layouts = 0
	for _, r := range c.regions {
		fewest, most = fewest+r.counts.low, most+r.counts.high()
		c.layouts += r.scale
		for _, step := range c.layers[r.layers:r.layersEnd] {
			outside -= c.boxes[step.box].size
		}
	}
	if left < fewest || left > most+outside {
		return false
	}
	var slope float64
	if most-fewest > 64 {
		slope = c.findSlope(left, outside, odds)
		c.tiltRegions(slope)
		odds *= math.Exp(slope)
	}
	all := c.multiplyAll()
	restWeight := c.outsideWeights(all, left, outside, odds)
	var full, empty, whole float64
	for k, term := range all.terms {
		weight, rest := term*restWeight.terms[k], float64(left-all.low-k)
		full, empty, whole = full+weight*rest, empty+weight*(float64(outside)-rest), whole+weight
	}
	if whole == 0 {
		return false
	}
	c.exact = c.exact && whole > minReliableWeight
	c.layouts += math.Log(whole)
	if len(c.regions) > 0 {
		c.distribute(1, c.regions, restWeight)
	}
	if c.trimmed {
		// Only the bounds can now prove that a count is impossible.
		c.allowWithin(left-outside-most, left-fewest)
		full, empty = full+minWeight*float64(left-fewest), empty+minWeight*float64(most+outside-left)
	}
	c.outside = share(full, empty)
	if slope != 0 {
		for _, r := range c.regions {
			r.restWeight.tilt(slope, r.restWeight.terms)
		}
	}
	return true
}

// findSlope finds the slope at which the board is expected to hold just what is
// left. Tilting by it puts the counts that matter at the peak of every series.
func (c *Counter) findSlope(left, outside int, odds float64) float64 {
	var scratch []float64
	low, high := -32.0, 32.0
	for range 16 {
		slope := (low + high) / 2
		expected := float64(outside) / (1 + math.Exp(-slope)/odds)
		for _, r := range c.regions {
			scratch = extended(scratch[:0], len(r.counts.terms))
			scratch[0] = 1
			if len(scratch) > 1 {
				r.counts.tilt(slope, scratch)
			}
			expected += series{r.counts.low, scratch}.mean()
		}
		if expected < float64(left) {
			low = slope
		} else {
			high = slope
		}
	}
	return (low + high) / 2
}

func (c *Counter) tiltRegions(slope float64) {
	for i := range c.regions {
		r := &c.regions[i]
		tilted := c.newSeries(r.counts.low, len(r.counts.terms))
		c.layouts += r.counts.tilt(slope, tilted.terms) + slope*float64(r.counts.low)
		for k, term := range r.counts.terms {
			// A weight that was rounded up to minWeight must not come to matter.
			c.exact = c.exact && (term > minReliableWeight || tilted.terms[k] < 1e-15)
		}
		r.counts = tilted
	}
}

func (c *Counter) multiplyAll() series {
	if len(c.regions) == 0 {
		one := c.newSeries(0, 1)
		one.terms[0] = 1
		return one
	}
	c.products = append(c.products[:0], make([]series, 4*len(c.regions))...)
	return c.multiply(1, c.regions)
}

func (c *Counter) multiply(at int, regions []region) series {
	product := regions[0].counts
	if half := len(regions) / 2; half > 0 {
		a, b := c.multiply(2*at, regions[:half]), c.multiply(2*at+1, regions[half:])
		whole := c.newSeries(a.low+b.low, len(a.terms)+len(b.terms)-1)
		for i, first := range a.terms {
			target := whole.terms[i:][:len(b.terms)]
			for j, second := range b.terms {
				target[j] += first * second
			}
		}
		c.layouts += rescale(whole.terms)
		product = whole.trimmed()
		c.trimmed = c.trimmed || len(product.terms) < len(whole.terms)
	}
	c.products[at] = product
	return product
}

// outsideWeights weighs, for each count in the regions, the ways to put the rest
// in the cells outside them.
func (c *Counter) outsideWeights(all series, left, outside int, odds float64) series {
	restWeight := c.newSeries(all.low, len(all.terms))
	fewest, most := max(0, left-all.high()), min(outside, left-all.low)
	if fewest > most {
		return restWeight
	}
	of := func(rest int) *float64 { return &restWeight.terms[left-rest-all.low] }
	peak := min(max(int(float64(outside+1)*odds/(1+odds)), fewest), most)
	*of(peak) = 1
	for rest := peak; rest < most; rest++ {
		*of(rest + 1) = max(*of(rest)*odds*float64(outside-rest)/float64(rest+1), minWeight)
	}
	for rest := peak; rest > fewest; rest-- {
		*of(rest - 1) = max(*of(rest)/odds*float64(rest)/float64(outside-rest+1), minWeight)
	}
	c.layouts += logFactorial(outside) - logFactorial(peak) - logFactorial(outside-peak) - float64(left-peak)*math.Log(
		odds)
	return restWeight
}

func (t *productTree) distribute(at int, regions []region, restWeight series) {
	half := len(regions) / 2
	if half == 0 {
		regions[0].restWeight = restWeight
		return
	}
	a, b := t.products[2*at], t.products[2*at+1]
	t.distribute(2*at, regions[:half], t.restWeightOf(a, b, restWeight))
	t.distribute(2*at+1, regions[half:], t.restWeightOf(b, a, restWeight))
}

// restWeightOf is the weight of all but one part, given the weight of all but that
// part and another.
func (t *productTree) restWeightOf(part, other, both series) series {
	restWeight := t.newSeries(part.low, len(part.terms))
	for i := range restWeight.terms {
		shift := part.low + i + other.low - both.low
		var sum float64
		for j, end := max(0, -shift), min(len(other.terms), len(both.terms)-shift); j < end; j++ {
			sum += other.terms[j] * both.terms[shift+j]
		}
		restWeight.terms[i] = sum
	}
	rescale(restWeight.terms)
	return restWeight
}

// allowWithin gives a weight above zero to every count that a region could have, given
// that the regions together must fall short of their most by no more than
// -shortfall, and exceed their fewest by no more than surplus.
func (t *productTree) allowWithin(shortfall, surplus int) {
	for _, r := range t.regions {
		for k, term := range r.restWeight.terms {
			if k <= surplus && k-(len(r.restWeight.terms)-1) >= shortfall {
				r.restWeight.terms[k] = max(term, minWeight)
			}
		}
	}
}

func logFactorial(n int) float64 {
	logarithm, _ := math.Lgamma(float64(n + 1))
	return logarithm
}
