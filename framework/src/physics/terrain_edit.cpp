#include "physics/bodies.hpp"

#include <box2d/b2_fixture.h>

#include <algorithm>

namespace hooke::physics {
namespace {

bool is_terrain(const Record& record) {
    const std::list<Part>& parts = record.collider.parts();
    return record.type == Body::fixed && !record.collision.sensor &&
           (parts.empty() || std::holds_alternative<Part::Run>(parts.front().form) ||
            std::holds_alternative<Part::Patch>(parts.front().form));
}

struct FixturesOf : b2QueryCallback {
    const b2Body* body = nullptr;
    std::vector<b2Fixture*> found;

    bool ReportFixture(b2Fixture* fixture) override {
        if (fixture->GetBody() == body) {
            found.push_back(fixture);
        }
        return true;
    }
};

} // namespace

void Bodies::replace_terrain(Record& record, const Rect& area, std::vector<Outline> outlines) {
    if (!is_terrain(record)) {
        throw Error{"only a fixed body of Shape::terrain that is no sensor can have a part of it replaced"};
    }
    const std::vector<LinkedEdge> fresh = Collider::edges_of(std::move(outlines));
    const Rect placed = record.to_world(area);

    std::vector<LinkedEdge> old;
    Part* emptied = nullptr;
    search(fixed_index_, placed, [&](Part& part) {
        if (part.owner == &record && record.collider.take_edges(part, area, old)) {
            emptied = &part;
        }
    });
    drop_fixtures(record, area);

    if (std::vector<LinkedEdge> edges = spliced(old, area, fresh); !edges.empty()) {
        if (emptied) {
            fixed_index_.DestroyProxy(emptied->proxy);
        }
        Part& part = record.collider.add_patch(std::move(edges), emptied);
        part.owner = &record;
        part.proxy = fixed_index_.CreateProxy(in_metres(record.to_world(part.bounds)), &part);
    }
    search(moving_index_, placed, [](Part& part) { part.owner->simulated->SetAwake(true); });
}

// Box2D wakes what rested on them, and that brings the new edges into the simulation.
void Bodies::drop_fixtures(Record& record, const Rect& area) {
    FixturesOf fixtures;
    fixtures.body = record.simulated;
    simulation_.QueryAABB(&fixtures, in_metres(record.to_world(area)));
    for (b2Fixture* fixture : fixtures.found) {
        const auto& edge = static_cast<const b2EdgeShape&>(*fixture->GetShape());
        if (touches({in_pixels(edge.m_vertex1), in_pixels(edge.m_vertex2)}, area)) {
            record.simulated->DestroyFixture(fixture);
        }
    }
}

} // namespace hooke::physics
