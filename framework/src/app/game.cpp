#include <hooke/app/game.hpp>
#include <hooke/app/settings.hpp>
#include <hooke/render/window.hpp>

#include <algorithm>

namespace hooke {
namespace {

Replay blank_replay(const GameDef& def, const GameSetup& setup) {
    if (def.tick_rate < 10 || def.tick_rate > 1000) {
        throw Error{"a game cannot run {} ticks a second; give it a tick_rate from 10 to 1000", def.tick_rate};
    }
    Replay replay{.tick_rate = def.tick_rate, .seed = setup.seed, .tape = Tape{Bindings{def.controls}.action_names()}};
    for (const auto& [name, values] : setup.flags) {
        replay.flags.push_back({name, values});
    }
    return replay;
}

GivenFlags flags_for(const GameSetup& setup, const Replay& replay) {
    GivenFlags flags = setup.flags;
    for (const auto& [name, values] : replay.flags) {
        flags.emplace(name, values);
    }
    return flags;
}

Schema whole_schema(const GameDef& def) {
    Schema schema = framework_schema();
    schema.add(def.settings);
    schema.add(Bindings{def.controls});
    return schema;
}

SavedData saved_data_for(const GameDef& def, const GameSetup& setup, const Replay& replay) {
    if (setup.replay && !replay.saved_data.empty()) {
        return SavedData::parse(replay.saved_data, def.save_version);
    }
    if (setup.replay || setup.save_file.empty()) {
        return SavedData{def.save_version};
    }
    return SavedData::open(setup.save_file, def.save_version);
}

// `base`, with the values that `values` has for its names.
Overrides updated_from(Overrides base, const Overrides& values) {
    for (auto& [name, value] : base) {
        if (const auto found = values.find(name); found != values.end()) {
            value = found->second;
        }
    }
    return base;
}

} // namespace

Game::Game(const GameDef& def, const SceneFactory& first_scene, GameSetup setup)
    : replay_{setup.replay ? std::move(*setup.replay) : blank_replay(def, setup)},
      recording_{setup.record && !setup.replay}, gameplay_defaults_{def.settings.defaults()},
      context_{.config = Config{whole_schema(def), setup.config},
               .assets = Assets{def.assets},
               .input = Input{Bindings{def.controls}},
               .audio = Audio{def.assets, setup.sound},
               .saved = saved_data_for(def, setup, replay_),
               .random = Random{replay_.seed}} {
    if (setup.replay) {
        player_.emplace(replay_.tape, context_.input.bindings().action_names());
    } else {
        replay_.settings = context_.config.values();
        replay_.saved_data = context_.saved.to_text();
    }
    context_.flags = Flags{def.flags, flags_for(setup, replay_)};
    if (on_tape()) {
        replay_.settings = updated_from(gameplay_defaults_, replay_.settings);
        context_.config.pin(replay_.settings);
        context_.assets.check_levels([this](const Level& level) { admit(level); });
    }
    take_up_settings();
    context_.scenes.push(first_scene);
    context_.scenes.apply_changes();
}

Game::Game(const Game& original, const SceneStack::Origin& origin, const Overrides& settings)
    : replay_{.tick_rate = original.tick_rate(), .tape = Tape{}}, gameplay_defaults_{original.gameplay_defaults_},
      context_{.config = Config{original.context_.config.schema()},
               .assets = original.context_.assets,
               .input = original.context_.input,
               .audio = Audio{original.context_.assets.path("")},
               .saved = SavedData{},
               .flags = original.context_.flags} {
    context_.assets.check_levels({});
    context_.config.pin(settings);
    take_up_settings();
    context_.scenes.begin_at(origin);
}

Game::~Game() = default;

Overrides Game::gameplay_settings() const { return updated_from(gameplay_defaults_, context_.config.values()); }

void Game::tick(const InputFrame& frame) {
    take_up_settings();
    context_.input.feed(player_ ? player_->next() : frame);
    const auto record = [this] {
        if (recording_) {
            replay_.tape.append(context_.input.frame_as_used());
        }
    };
    try {
        context_.scenes.tick(1.0F / static_cast<float>(tick_rate()));
    } catch (...) {
        record(); // so that the replay shows the fault again
        throw;
    }
    record();
}

void Game::draw(Window& window, float alpha) {
    window.set_view(view_.size(), view_.pixel_art);
    window.begin_frame();
    context_.scenes.draw(window, alpha);
}

void Game::admit(const Level& level) {
    const std::uint64_t hash = level.hash();
    if (std::ranges::find(replay_.levels, hash, &Replay::LevelHash::hash) != replay_.levels.end()) {
        return;
    }
    if (player_) {
        throw Error{"{}: the replay no longer matches this level: it was recorded on another, or before a change; "
                    "record it again",
                    level.file.string()};
    }
    replay_.levels.push_back({level.file.filename().string(), hash});
}

void Game::take_up_settings() {
    if (settings_revision_ != context_.config.revision()) {
        settings_revision_ = context_.config.revision();
        context_.audio.set_settings(context_.config.get<AudioSettings>());
        view_ = context_.config.get<ViewSettings>();
    }
}

} // namespace hooke
