#include "walls/stand.hpp"

#include <limits>

namespace hooke::test {
namespace {

using testing::HasSubstr;

std::size_t face_count(const Walls& walls) {
    std::vector<WallFace> faces;
    walls.find_faces(Rect{}.grown(world_limit), faces);
    return faces.size();
}

TEST(Walls, WithoutBoundsAllIsOpen) {
    const Walls walls;
    EXPECT_TRUE(walls.is_open({1.0e6F, -40}));
    EXPECT_EQ(walls.extent(), std::nullopt);
}

TEST(Walls, ARayStopsAtTheFirstWall) {
    Walls walls;
    walls.set_bounds(box_from({0, 0}, {1000, 500}));
    walls.add({{{600, 0}, {600, 300}}, false});
    const WallHit hit = walls.raycast({200, 100}, {1200, 100}).value();
    EXPECT_THAT(hit.point, is_near({600, 100}));
    EXPECT_THAT(hit.normal, is_near({-1, 0}));
    EXPECT_FLOAT_EQ(hit.fraction, 0.4F);
    EXPECT_FALSE(walls.raycast({200, 400}, {900, 400}));
}

TEST(Walls, ARayOfNoLengthOrNoNumberMisses) {
    Walls walls;
    walls.set_bounds(box_from({0, 0}, {1000, 500}));
    EXPECT_FALSE(walls.raycast({0, 100}, {0, 100}));
    EXPECT_FALSE(walls.raycast({5, 5}, {std::numeric_limits<float>::quiet_NaN(), 0}));
    EXPECT_FALSE(walls.raycast({5, 5}, {std::numeric_limits<float>::infinity(), 0}));
}

TEST(Walls, BoundsThatTouchOrOverlapUniteWhicheverWayTheyWind) {
    Outline backwards = box_from({500, 0}, {900, 400});
    std::ranges::reverse(backwards.points);
    Walls walls;
    walls.set_bounds(std::vector{box_from({0, 0}, {500, 400}), backwards, box_from({800, 0}, {1200, 400})});
    EXPECT_EQ(face_count(walls), 4);
    EXPECT_FALSE(walls.raycast({10, 200}, {1190, 200}));
    EXPECT_EQ(walls.extent(), (Rect{{0, 0}, {1200, 400}}));
}

TEST(Walls, RepeatedAndCollinearPointsAreDropped) {
    Walls walls;
    walls.set_bounds(Outline{{{0, 0}, {0, 0}, {50, 0}, {100, 0}, {100, 0.001F}, {100, 80}, {0, 80}, {0, 0}}});
    EXPECT_EQ(face_count(walls), 4);
    walls.add({{{10, 10}, {10, 10}, {20, 10}, {30, 10}}, false});
    walls.add({{{40, 40}}, false});
    walls.add({});
    EXPECT_EQ(face_count(walls), 6);
}

TEST(Walls, BothLoopsOfASelfCrossingOutlineAreOpen) {
    Walls walls;
    walls.set_bounds(Outline{{{0, 0}, {400, 200}, {400, 0}, {0, 200}}});
    EXPECT_TRUE(walls.is_open({50, 100}));
    EXPECT_TRUE(walls.is_open({350, 100}));
    EXPECT_FALSE(walls.is_open({200, 30}));
}

TEST(Walls, IslandsAreClosedEvenWhereTheyOverlap) {
    Walls walls;
    walls.set_bounds(box_from({0, 0}, {1000, 500}));
    walls.add(box_from({-50, 100}, {300, 300}));
    walls.add(box_from({200, 100}, {400, 300}));
    EXPECT_FALSE(walls.is_open({250, 200}));
    EXPECT_FALSE(walls.is_open({-20, 200}));
    EXPECT_TRUE(walls.is_open({450, 200}));
}

TEST(Walls, AWallMovesTurnsSwitchesAndGoesAtOnce) {
    Walls walls;
    const WallId door = walls.add(box_from({0, -10}, {100, 10}));
    walls.place(door, {500, 0}, 90);
    EXPECT_THAT(walls.raycast({0, 50}, {900, 50}).value().point, is_near({490, 50}));
    walls.enable(door, false);
    EXPECT_TRUE(walls.is_open({500, 50}));
    walls.enable(door, true);
    EXPECT_FALSE(walls.is_open({500, 50}));
    walls.remove(door);
    EXPECT_EQ(face_count(walls), 0);
    EXPECT_THAT(error_of([&] { walls.enable(door, true); }), HasSubstr("it was removed"));
}

TEST(Walls, APointBeyondTheWorldIsRefusedAndChangesNothing) {
    Walls walls;
    walls.set_bounds(box_from({0, 0}, {100, 100}));
    const WallId wall = walls.add({{{10, 10}, {20, 20}}, false});
    EXPECT_THROW(walls.set_bounds(box_from({0, 0}, {1.0e9F, 100})), Error);
    EXPECT_THROW(walls.add({{{0, 0}, {std::numeric_limits<float>::quiet_NaN(), 0}}, false}), Error);
    EXPECT_THROW(walls.place(wall, {1.0e9F, 0}), Error);
    EXPECT_EQ(face_count(walls), 6);
}

TEST(Walls, ACurveIsFoundAsCoarselyAsIsAskedFor) {
    Outline circle;
    for (int point = 0; point < 10'000; ++point) {
        circle.points.push_back(1000.0F * direction(0.036F * static_cast<float>(point)));
    }
    Walls walls;
    walls.add(circle);
    std::vector<WallFace> faces;
    walls.find_faces(Rect{}.grown(2000), faces, 0.5F);
    EXPECT_LT(faces.size(), 200);
    for (const WallFace& face : faces) {
        EXPECT_NEAR(glm::length(face.nearest({})) + face.bulge, 1000, 0.05);
        EXPECT_LT(face.bulge, 0.5);
    }
    EXPECT_THAT(walls.raycast({0, 3000}, {1, 0}).value().point, is_near({0.67F, 1000}, 0.05F));
}

} // namespace
} // namespace hooke::test
