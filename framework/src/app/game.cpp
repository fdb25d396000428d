#include "app/api/settings.hpp"
#include "app/recorder.hpp"
#include "app/replayer.hpp"
#include "render/api/graphics_cache.hpp"

#include <hooke/app/game.hpp>
#include <hooke/render/window.hpp>
#include <hooke/scene/room_settings.hpp>

namespace hooke {
namespace {

Replay blank_replay(const GameDef& def, const GameSetup& setup, const Bindings& bindings) {
    if (def.tick_rate < 10 || def.tick_rate > 1000) {
        throw Error{"a game cannot run {} ticks a second; give it a tick_rate from 10 to 1000", def.tick_rate};
    }
    return {
        .tick_rate = def.tick_rate, .seed = setup.seed, .flags = setup.flags, .tape = Tape{bindings.action_names()}};
}

Config config_for(const GameDef& def, const GameSetup& setup, const Bindings& bindings) {
    Schema schema = framework_schema();
    schema.add(def.settings);
    schema.add(bindings);
    ConfigSources sources = setup.config;
    sources.keeps_options = sources.keeps_options && !setup.replay;
    return Config{std::move(schema), std::move(sources)};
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

// The game's own settings affect play, and so do `[rooms]`.
Overrides gameplay_defaults_of(const GameDef& def) {
    Overrides defaults = def.settings.defaults();
    defaults.merge(Overrides{Schema::of<RoomSettings>().defaults()});
    return defaults;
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
    : Game{def, first_scene, setup, Bindings{def.controls}} {}

Game::Game(const GameDef& def, const SceneFactory& first_scene, GameSetup& setup, const Bindings& bindings)
    : replay_{setup.replay ? std::move(*setup.replay) : blank_replay(def, setup, bindings)},
      gameplay_defaults_{gameplay_defaults_of(def)}, context_{.config = config_for(def, setup, bindings),
                                                              .assets = Assets{def.assets},
                                                              .input = Input{bindings},
                                                              .audio = Audio{def.assets, setup.sound},
                                                              .saved = saved_data_for(def, setup, replay_),
                                                              .random = Random{replay_.seed}} {
    if (setup.replay) {
        replayer_ = std::make_unique<Replayer>(replay_, bindings.action_names());
    } else if (setup.record) {
        replay_.settings = context_.config.values();
        replay_.saved_data = context_.saved.to_text();
        recorder_ = std::make_unique<Recorder>(replay_);
    }
    setup.flags.insert(replay_.flags.begin(), replay_.flags.end());
    context_.flags = Flags{def.flags, std::move(setup.flags)};
    if (on_tape()) {
        replay_.settings = updated_from(gameplay_defaults_, replay_.settings);
        context_.config.pin(replay_.settings);
        context_.assets.check_levels([this](const WorldMap& level) { admit(level); });
        context_.assets.graphics().reload_only_pixels();
    }
    take_up_settings();
    context_.scenes.push(first_scene);
    context_.scenes.apply_changes();
}

Game::Game(const Game& original, const SceneStack::Origin& origin, const Overrides& settings)
    : replay_{.tick_rate = original.tick_rate(), .tape = Tape{}}, excuse_{original.excuse_},
      gameplay_defaults_{original.gameplay_defaults_}, context_{.config = Config{original.context_.config.schema()},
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

bool Game::running() const { return (halted_ || context_.scenes.size() > 0) && !(replayer_ && replayer_->done()); }

template <class Step>
void Game::unless_halted(const Step& step) {
    try {
        if (!halted_) {
            step();
        }
    } catch (const std::exception& fault) {
        halted_ = excuse_ && excuse_(fault);
        if (!halted_) {
            throw;
        }
    }
}

void Game::tick(const InputFrame& frame) {
    take_up_settings();
    unless_halted([&] { run_tick(replayer_ ? replayer_->next() : frame); });
}

void Game::draw(Window& window, float alpha) {
    // So that no replay depends on the shape of a window.
    const bool expand = view_.fit == ViewSettings::Fit::expand && !on_tape();
    window.set_view(view_.size(), view_.pixel_art, expand);
    window.begin_frame();
    unless_halted([&] { context_.scenes.draw(window, alpha); });
}

void Game::resume() {
    if (halted_) {
        context_.scenes.recover();
        halted_ = false;
    }
}

void Game::run_tick(InputFrame frame) {
    if (const SceneStack& scenes = context_.scenes; frame.screen_size == Vec2{} && scenes.size() > 0) {
        frame.screen_size = scenes.at(scenes.size() - 1).camera().settings().view.size();
    }
    context_.input.feed(frame);
    if (recorder_) {
        recorder_->begin_tick(frame);
    }
    const float dt = 1.0F / static_cast<float>(tick_rate());
    context_.rumble.advance(dt);
    try {
        context_.scenes.tick(dt);
    } catch (...) {
        if (recorder_) {
            recorder_->end_tick(context_.input.frame_as_used(),
                                std::nullopt); // so that the replay shows the fault again
        }
        throw;
    }
    if (!on_tape()) {
        return;
    }
    StateHash state{history_};
    context_.scenes.hash_state(state);
    history_ = state.exact;
    if (recorder_) {
        recorder_->end_tick(context_.input.frame_as_used(), state);
    } else {
        replayer_->check(state, context_.scenes.size() == 0);
    }
}

void Game::admit(const WorldMap& level) {
    const Replay::LevelHash loaded{level.file.filename().string(), level.hash()};
    if (recorder_) {
        recorder_->add_level(loaded);
    } else if (!replayer_->admits(loaded.hash)) {
        throw Error{"{}: the replay no longer matches this level: it was recorded on another, or before a change; "
                    "record it again",
                    level.file.string()};
    }
    StateHash state{history_};
    state.add(loaded.hash);
    history_ = state.exact;
}

void Game::take_up_settings() {
    if (settings_revision_ != context_.config.revision()) {
        settings_revision_ = context_.config.revision();
        context_.audio.set_settings(context_.config.get<AudioSettings>());
        view_ = context_.config.get<ViewSettings>();
    }
}

} // namespace hooke
