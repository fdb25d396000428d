#pragma once

#include <hooke/camera/camera_settings.hpp>
#include <hooke/core/schema.hpp>

#include "camera/shot_list.hpp"
#include "camera/zone_stack.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace hooke {

/// Decides which zones and which shot apply, and lays their settings over the camera's own.
class Director {
public:
    /// Replaces the camera's own settings. Throws `Error` for one out of range.
    void set_settings(const CameraSettings& settings);
    /// Changes some of them.
    void change_settings(const Overrides& changes) { set_settings(overridden(base_, changes)); }
    /// The settings in effect.
    const CameraSettings& settings() const { return settings_; }
    /// The zone or shot that overrides a setting, in words; empty if none does.
    std::string overrider_of(std::string_view setting) const;

    /// Adds a shot. Throws `Error` for a bad one.
    void add(Shot shot);
    /// Adds a zone. Throws `Error` for a bad one.
    void add(Zone zone);
    /// Removes every zone.
    void clear_zones();

    /// Follows a target, if there is one, through the zones. Returns how to blend if anything changed.
    /// After a teleport, no zone holds on.
    std::optional<Transition> update(const std::optional<Target>& target, bool teleported, float dt);

    /// The shots, to switch on and off.
    ShotList& shots() { return shots_; }
    /// The shots.
    const ShotList& shots() const { return shots_; }
    /// The zones.
    const ZoneStack& zones() const { return zones_; }

private:
    void check(const Overrides& overrides);
    void restack();

    CameraSettings base_;
    CameraSettings settings_;
    ZoneStack zones_;
    ShotList shots_;
    std::optional<Schema> schema_; // made when first needed
    bool stale_ = false;
};

} // namespace hooke
