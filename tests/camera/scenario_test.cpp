#include "camera/course.hpp"

namespace hooke::test {
namespace {

TEST(Scenario, AWalkAlongTheBoundsEdgeThroughADoorStaysOnScreen) {
    Course course{{area(0, 0, 800, 800), area(800, 336, 64, 64), area(864, 0, 800, 400)}, {700, 400}};
    course.run_to({1380, 400});
    course.run_to({700, 400});
    EXPECT_EQ(course.leaks + course.losses, 0);
    EXPECT_LT(course.worst_jolt(), jolt_limit);
}

TEST(Scenario, AStepInTheBoundsFloorBringsNoZoomAndNoLeap) {
    Course course{{area(0, 0, 800, 480), area(800, 0, 800, 496)}, {400, 480}};
    course.run_to({802, 480});
    course.run_to({812, 496});
    course.run_to({1200, 496});
    course.run_to({812, 496});
    course.run_to({802, 480});
    course.run_to({400, 480});
    EXPECT_EQ(course.top_zoom(), 1);
    for (std::size_t at = 1; at < course.film.size(); ++at) {
        ASSERT_LT(LeakChecker::corner_travel(course.film[at - 1], course.film[at]), 20);
    }
    EXPECT_EQ(course.leaks + course.losses, 0);
    EXPECT_LT(course.worst_jolt(), jolt_limit);
}

TEST(Scenario, AViewThatRunsUpOrDownStepsInTheBoundsNeverStopsOrRaces) {
    for (const float rise : {32.0F, 80.0F, -32.0F, -80.0F}) {
        std::vector<Outline> steps;
        for (const float step : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F, 6.0F}) {
            steps.push_back(Outline::box({{step * 480, -2000}, {(step + 1) * 480, -step * rise}}));
        }
        Course course{steps, {400, -200}};
        course.run_to({2900, -200 - 5 * rise});
        for (std::size_t at = 120; at < course.film.size(); ++at) {
            const float speed = (course.film[at].pose.position.x - course.film[at - 1].pose.position.x) / tick_time;
            ASSERT_GT(speed, 50) << rise << ' ' << at;
            ASSERT_LT(speed, 340) << rise << ' ' << at;
        }
        EXPECT_EQ(course.leaks + course.losses, 0) << rise;
    }
}

TEST(Scenario, ADoorwayBringsLittleZoomAndMasksOnlyTheWall) {
    for (const float floor : {800.0F, 400.0F}) {
        Course course{{area(0, 0, 800, floor), area(800, 336, 32, 64), area(832, 0, 800, floor)}, {400, 390}};
        while (course.target->position.x < 1300) {
            course.step_to(course.target->position + Vec2{170 * tick_time, 0});
            for (const Vec2 point : {Vec2{790, 300}, {842, 300}, {816, 368}, {1000, 250}}) {
                ASSERT_FALSE(LeakChecker::covers(course.mask(), point)) << course.target->position.x;
            }
        }
        EXPECT_LT(course.top_zoom(), 1.15F);
        EXPECT_EQ(course.leaks + course.losses, 0);
        EXPECT_LT(course.worst_jolt(), jolt_limit);
    }
}

TEST(Scenario, AViewThatTurnsFastAtAShallowCornerDoesNotPop) {
    for (const float give : {1.0F, 0.0F}) {
        CameraSettings settings;
        settings.walls.give = give;
        const Outline bounds{{{0, 0}, {1500, 60}, {3000, 0}, {3000, 2000}, {0, 2000}}};
        Course walled{{bounds}, {900, 300}, settings};
        Course open{{}, {900, 300}, settings};
        for (Course* course : {&walled, &open}) {
            for (int tick = 0; tick < 240; ++tick) {
                const float time = static_cast<float>(tick) * tick_time;
                course->camera.set_angle(150 * time);
                course->step_to({900 + 300 * time, 300});
            }
        }
        EXPECT_LT(walled.worst_jolt(), open.worst_jolt() + jolt_limit) << give;
        EXPECT_EQ(walled.leaks + walled.losses, 0) << give;
    }
}

TEST(Scenario, StandingAnywhereInAnLLeavesNoOverhang) {
    const std::vector halls{area(0, 900, 2200, 700), area(1300, 0, 900, 1600)};
    const LeakChecker checker{unite(halls)};
    for (const float x : {1000.0F, 1200.0F, 1290.0F, 1310.0F, 1335.0F, 1349.0F, 1420.0F, 1550.0F}) {
        for (const float y : {750.0F, 890.0F, 910.0F, 935.0F, 949.0F, 1000.0F, 1060.0F}) {
            if (!checker.is_open({x, y}) || checker.clearance({x, y}, {x, y}) < 48) {
                continue;
            }
            for (const Vec2 from :
                 {Vec2{x, y}, Vec2{x - 200, std::max(y, 960.0F)}, Vec2{std::max(x, 1360.0F), y - 200}}) {
                Course course{halls, from};
                course.run_to(checker.clearance(from, {x, y}) > 0 ? from : Vec2{1360, 960});
                course.run_to({x, y});
                course.stand(2);
                EXPECT_EQ(course.camera.view().overhang, 0) << x << ',' << y << " from " << from.x << ',' << from.y;
                EXPECT_EQ(course.leaks + course.losses, 0);
            }
        }
    }
}

TEST(Scenario, PixelArtKeepsItsZoomExactlyInAnyTightPlace) {
    for (const float give : {1.0F, 0.0F}) {
        CameraSettings settings;
        settings.view.pixel_art = true;
        settings.walls.give = give;
        Course course{{area(0, 0, 800, 800), area(800, 300, 900, 100), area(1700, 0, 300, 2000)}, {400, 390}, settings};
        course.run_to({1850, 390}, 300);
        course.camera.shake(1);
        course.run_to({1850, 1500}, 400);
        EXPECT_TRUE(std::ranges::all_of(course.film, [](const View& view) { return view.pose.zoom == 1; })) << give;
        EXPECT_EQ(course.leaks + course.losses, 0) << give;
    }
}

TEST(Scenario, TwoPlayersAreBothShownWhereAnAllowedViewHoldsThem) {
    for (const float weight : {1.0F, 0.2F}) {
        Course course{{area(0, 0, 3000, 720)}, {900, 360}};
        course.camera.add_target([] { return Target{.position = {2100, 360}}; }, weight);
        course.stand(5);
        EXPECT_TRUE(shows(course.camera.view(), {2100, 360})) << weight;
        EXPECT_EQ(course.leaks + course.losses, 0) << weight;
        EXPECT_EQ(course.camera.view().overhang, 0) << weight;
    }
}

TEST(Scenario, AFastPlayerStaysOnScreenHoweverSoftTheZoomIs) {
    CameraSettings settings;
    settings.zoom_spring.stiffness = 0.5F;
    Course course{{area(0, 0, 6000, 3000)}, {400, 2700}, settings};
    Target second{.position = {500, 2700}};
    course.camera.add_target([&second] { return second; }, 0.5F);
    course.stand(2);
    for (int tick = 0; tick < 120; ++tick) {
        second.position += Vec2{14, -5};
        course.stand(tick_time);
        ASSERT_TRUE(LeakChecker::shows(course.camera.view(), second.position)) << tick;
    }
    EXPECT_EQ(course.leaks + course.losses, 0);
}

TEST(Scenario, AJumpFromTheFloorOfARoomLeavesTheViewStill) {
    CameraSettings settings;
    settings.dead_zone.platform_snap = true;
    Course course{{}, {400, 500}, settings};
    course.camera.add_zone({.name = "below", .area = area(0, 500, 1000, 500), .confine = true});
    course.camera.add_zone({.name = "room", .area = area(0, 0, 1000, 500), .confine = true});
    course.target->on_ground = true;
    course.camera.cut();
    course.stand(2);
    ASSERT_THAT(course.camera.active_zones(), testing::ElementsAre(1));
    course.target->on_ground = false;
    for (int tick = 0; tick <= 36; ++tick) {
        const float phase = static_cast<float>(tick - 18) / 18;
        course.step_to({400, 500 - 58 * (1 - phase * phase)});
        ASSERT_THAT(course.center(), is_near({400, 320}, 0.1F));
    }
    EXPECT_EQ(course.losses, 0);
}

TEST(Scenario, EveryEdgeOfARoomCountsAsInside) {
    for (const Vec2 edge : {Vec2{0, 200}, {1000, 200}, {300, 0}, {300, 500}, {1000, 0}}) {
        Course course{{}, edge};
        course.camera.add_zone({.area = area(0, 0, 1000, 500), .confine = true});
        for (int tick = 0; tick < 60; ++tick) {
            course.stand(tick_time);
            ASSERT_EQ(course.camera.active_zones().size(), 1) << edge.x << ',' << edge.y;
        }
    }
}

TEST(Scenario, PlatformSnapAndTheLookDownAFallGoByGravity) {
    CameraSettings settings;
    settings.dead_zone.platform_snap = true;
    settings.look_ahead.enabled = false;
    for (const Vec2 down : {Vec2{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
        Course course{{}, {}, settings};
        course.target->down = down;
        for (int tick = 0; tick <= 36; ++tick) {
            const float phase = static_cast<float>(tick - 18) / 18;
            course.step_to(-down * 58.0F * (1 - phase * phase));
            ASSERT_THAT(course.center(), is_near({}));
        }
        course.run_to(down * 1000.0F, 400);
        EXPECT_GT(glm::dot(course.camera.report().aim.position - course.target->position, down), 80);
    }
}

TEST(Scenario, ASlideFromRoomToRoomTakesItsTime) {
    for (const float seconds : {0.3F, 0.8F, 2.0F}) {
        Course course{{}, {500, 300}};
        for (const float x : {0.0F, 640.0F}) {
            course.camera.add_zone({.area = area(x, 0, 640, 360), .blend_time = seconds, .confine = true});
        }
        course.camera.cut();
        course.run_to({639, 300});
        course.step_to({642, 300});
        course.stand(seconds / 2);
        EXPECT_NEAR(course.center().x, 640, 30) << seconds;
        course.stand(seconds / 2);
        EXPECT_THAT(course.center(), is_near({960, 180})) << seconds;
        EXPECT_EQ(course.losses, 0) << seconds;
    }
}

TEST(Scenario, ABlendAimedThroughAWallTakesItsTime) {
    for (const float give : {1.0F, 0.0F}) {
        CameraSettings settings;
        settings.walls.give = give;
        const std::vector rooms{area(0, 0, 1000, 2000), area(1100, 0, 1000, 2000), area(0, 1900, 2100, 100)};
        Course walled{rooms, {500, 400}, settings};
        Course open{{}, {500, 400}, settings};
        for (Course* course : {&walled, &open}) {
            course->camera.add_shot({.id = "look", .pose = Pose{{1600, 400}}, .blend_time = 1.5F});
            course->stand(1.5F);
        }
        EXPECT_THAT(walled.center(), is_near(open.center(), give > 0 ? 40 : 80)) << give;
        walled.stand(1);
        EXPECT_THAT(walled.center(), is_near({1600, 400}, 3)) << give;
        walled.camera.remove_shot("look");
        walled.stand(2.5F);
        EXPECT_THAT(walled.center(), is_near({500, 400}, 3)) << give;
        EXPECT_LT(walled.worst_jolt(), give > 0 ? jolt_limit : 3 * jolt_limit) << give;
        EXPECT_EQ(walled.leaks, 0) << give;
    }
}

} // namespace
} // namespace hooke::test
