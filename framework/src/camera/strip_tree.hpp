#pragma once

#include <hooke/core/outline.hpp>

#include <cstddef>
#include <vector>

namespace hooke {

/// A closed chain of wall faces, kept as a strip tree: each run of faces is halved, down to single ones.
///
/// A search thus costs what it finds, and can stop at a run that is straight enough, however finely that was drawn.
class StripTree {
public:
    /// Consecutive faces.
    struct Run {
        Segment chord;      ///< From its first corner to its last.
        Rect bounds;        ///< Of all its corners.
        float stray = 0.0F; ///< How far it gets from the chord; zero for a single face.
        float bulge = 0.0F; ///< How far it gets to the chord's right.
    };

    /// Takes a polygon of two corners or more.
    explicit StripTree(const Outline& polygon);

    /// The rectangle that holds it.
    Rect bounds() const { return run(0, corners_.size() - 1).bounds; }

    /// Calls `take` with the longest runs that stray by less than `tolerance`, among those that `may_matter` accepts.
    template <class Test, class Take>
    void search(float tolerance, const Test& may_matter, const Take& take) const {
        search(0, corners_.size() - 1, tolerance, may_matter, take);
    }

private:
    template <class Test, class Take>
    void search(std::size_t first, std::size_t last, float tolerance, const Test& may_matter, const Take& take) const {
        const Run whole = run(first, last);
        if (!may_matter(whole)) {
            return;
        }
        if (last - first == 1 || (whole.stray < tolerance && whole.chord.from != whole.chord.to)) {
            take(whole);
            return;
        }
        search(first, (first + last) / 2, tolerance, may_matter, take);
        search((first + last) / 2, last, tolerance, may_matter, take);
    }

    Run run(std::size_t first, std::size_t last) const {
        if (last - first > 1) {
            return runs_[(first + last) / 2];
        }
        const Segment face{corners_[first], corners_[last]};
        return {face, {glm::min(face.from, face.to), glm::max(face.from, face.to)}};
    }

    void measure(std::size_t first, std::size_t last);

    std::vector<Vec2> corners_; // the first comes again at the end
    std::vector<Run> runs_;     // each at the index of the corner that halves it
};

} // namespace hooke
