#include "config/api/file_watcher.hpp"
#include "config/api/ini.hpp"
#include "config/player_file.hpp"
#include "config/settings_file.hpp"

#include <hooke/config/config.hpp>
#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <span>
#include <utility>

namespace hooke {
namespace {

const SettingValue* value_in(const Overrides& values, std::string_view name) {
    const auto found = values.find(name);
    return found == values.end() ? nullptr : &found->second;
}

// The first layer holds every default, so the search ends there at the latest.
std::size_t topmost_with(std::string_view name, std::span<const Overrides> layers) {
    std::size_t index = layers.size() - 1;
    while (!layers[index].contains(name)) {
        --index;
    }
    return index;
}

const SettingValue& topmost_value(std::string_view name, std::span<const Overrides> layers) {
    return *value_in(layers[topmost_with(name, layers)], name);
}

} // namespace

Config::Config(Schema schema, ConfigSources sources)
    : schema_{std::move(schema)}, sources_{std::move(sources)}, values_{schema_.defaults()},
      watcher_{std::make_unique<FileWatcher>()} {
    layer(Layer::defaults) = schema_.defaults();
    watcher_->watch(sources_.file);
    read_game_file();
    read_user_file(sources_.keeps_options);
    watcher_->watch(sources_.user_file);
    layer(Layer::command_line) = read_assignments(sources_.assignments, schema_);
    merge();
}

Config::Config(Config&& other) noexcept = default;
Config& Config::operator=(Config&& other) noexcept = default;
Config::~Config() = default;

const SettingValue& Config::value(std::string_view name) const { return *value_in(values_, schema_.at(name).name); }

Fields Config::reader() const {
    return Fields{[this](const Setting& setting, SettingValue& value) {
        const auto found = values_.find(setting.name);
        if (found == values_.end()) {
            throw Error{"{} is read but not registered; add its struct to GameDef::settings, with Schema::of",
                        setting.name};
        }
        // Switches and numbers were checked as they were set; only words and text need the field's own reading.
        const bool plain = found->second.index() == value.index() && !std::holds_alternative<std::string>(value);
        value = plain ? found->second : setting.parse(to_text(found->second));
    }};
}

Config::Layer Config::source_of(std::string_view name) const {
    return static_cast<Layer>(topmost_with(schema_.at(name).name, layers_));
}

void Config::set(std::string_view name, const SettingValue& value) {
    layer(Layer::live).insert_or_assign(std::string{name}, checked(name, value));
    merge();
}

void Config::set_option(std::string_view name, const SettingValue& value) { set_options({{std::string{name}, value}}); }

void Config::set_options(const Overrides& options) {
    Overrides chosen;
    for (const auto& [name, value] : options) {
        chosen.emplace(name, checked(name, value));
    }
    for (const auto& [name, value] : chosen) {
        forget_option(name);
        layer(Layer::user_file).emplace(name, value);
        unsaved_options_.emplace(name, value);
        if (layer(Layer::pinned).contains(name)) { // the game makes this change, and so makes it again in a replay
            layer(Layer::pinned).insert_or_assign(name, value);
        }
    }
    save_options();
}

void Config::reset_options(std::span<const std::string> names) {
    for (const std::string& name : names) {
        schema_.at(name);
    }
    for (const std::string& name : names) {
        forget_option(name);
        unsaved_resets_.push_back(name);
    }
    save_options();
}

void Config::forget_option(const std::string& name) {
    for (const Layer which : {Layer::user_file, Layer::command_line, Layer::live}) {
        layer(which).erase(name);
    }
    unsaved_options_.erase(name);
    std::erase(unsaved_resets_, name);
}

void Config::save_options() {
    merge();
    if (sources_.user_file.empty() || !sources_.keeps_options) {
        return;
    }
    try {
        write(Layer::user_file, Overrides{unsaved_options_});
    } catch (const Error& error) {
        problems_.set(sources_.user_file, error.what());
    }
}

void Config::pin(const Overrides& values) {
    Overrides pinned;
    for (const auto& [name, value] : values) {
        pinned.emplace(name, checked(name, value));
    }
    layer(Layer::pinned) = std::move(pinned);
    merge();
}

Overrides Config::unsaved() const {
    const auto saved_layers = std::span{layers_}.first(static_cast<std::size_t>(Layer::user_file) + 1);
    Overrides changes = layer(Layer::live);
    std::erase_if(changes,
                  [&](const auto& change) { return change.second == topmost_value(change.first, saved_layers); });
    return changes;
}

void Config::revert() {
    layer(Layer::live).clear();
    merge();
}

const std::filesystem::path& Config::save_file() const { return file_of(save_layer()); }

void Config::save() {
    const Overrides changes = unsaved();
    if (!changes.empty() && save_file().empty()) {
        throw Error{"there is no file to save the settings in; start the game with --config FILE"};
    }
    write(save_layer(), changes);

    // An older choice in the user's file would hide the saved value from the next run.
    if (!sources_.user_file.empty()) {
        write(Layer::user_file, unsaved());
    }
    const auto lower_layers = std::span{layers_}.first(static_cast<std::size_t>(Layer::live));
    std::erase_if(layer(Layer::live),
                  [&](const auto& change) { return change.second == topmost_value(change.first, lower_layers); });
}

bool Config::poll(double now) {
    if (!watcher_->poll(now)) {
        return false;
    }
    const unsigned before = revision_;
    try {
        read_game_file();
        problems_.clear(sources_.file);
    } catch (const Error& error) {
        problems_.set(sources_.file, error.what());
    }
    read_user_file(false); // its editor may still have it open
    merge();
    return revision_ != before;
}

const std::filesystem::path& Config::file_of(Layer which) const {
    return which == Layer::file ? sources_.file : sources_.user_file;
}

Config::Layer Config::save_layer() const {
    return sources_.installed || sources_.file.empty() ? Layer::user_file : Layer::file;
}

SettingValue Config::checked(std::string_view name, const SettingValue& value) const {
    return schema_.at(name).parse(to_text(value));
}

void Config::read_game_file() {
    if (sources_.file.empty()) {
        return;
    }
    std::vector<std::string> others;
    SettingsFile read = read_settings(read_file(sources_.file, max_ini_bytes), schema_,
                                      sources_.allow_other_sections ? &others : nullptr);
    read.bad_lines.refuse(sources_.file.string());
    replace(Layer::file, std::move(read.values));
    unchecked_sections_ = std::move(others);
}

void Config::read_user_file(bool mend) {
    const std::filesystem::path& file = sources_.user_file;
    if (file.empty()) {
        return;
    }
    if (options_saved() || !sources_.keeps_options) {
        problems_.clear(file);
    }
    SettingsFile read{.values = layer(Layer::user_file)};
    try {
        if (!is_oversized(file, max_ini_bytes) || !mend) {
            read = read_settings(read_player_file(file, max_ini_bytes).value_or(""), schema_);
        }
        if (mend && (!read.bad_lines.empty() || is_oversized(file, max_ini_bytes))) {
            with_file_locked(file, [&] { write_file(file, mended_user_file()); });
        } else if (!read.bad_lines.empty()) {
            problems_.set(file, read.bad_lines.describe(file.string()));
        }
    } catch (const Error& error) {
        problems_.set(file, error.what());
    }
    for (const auto& [name, value] : unsaved_options_) {
        read.values.insert_or_assign(name, value);
    }
    for (const std::string& name : unsaved_resets_) {
        read.values.erase(name);
    }
    replace(Layer::user_file, std::move(read.values));
}

// The good lines of the user's file. If it has others, a copy is set aside, so that it may be written over.
std::string Config::mended_user_file() {
    const std::filesystem::path& file = sources_.user_file;
    if (is_oversized(file, max_ini_bytes)) {
        problems_.set(file, set_aside_oversized(file, max_ini_bytes));
    }
    std::string text = read_player_file(file, max_ini_bytes).value_or("");
    const BadLines bad_lines = read_settings(text, schema_).bad_lines;
    if (bad_lines.empty()) {
        return text;
    }
    problems_.set(file, set_aside(file, text, bad_lines.describe(file.string())));
    return bad_lines.cut_from(text);
}

// An edit to a key is newer than the panel's value for it, and so wins.
void Config::replace(Layer which, Overrides values) {
    std::erase_if(layer(Layer::live), [&](const auto& change) {
        const SettingValue* before = value_in(layer(which), change.first);
        const SettingValue* after = value_in(values, change.first);
        return before && after ? *before != *after : before != after;
    });
    layer(which) = std::move(values);
}

void Config::write(Layer which, const Overrides& changes) {
    const std::filesystem::path& file = file_of(which);
    const bool resets = which == Layer::user_file && !file.empty() && !unsaved_resets_.empty();
    if (changes.empty() && !resets) {
        return;
    }
    with_file_locked(file, [&] {
        if (which == Layer::user_file) {
            problems_.clear(file);
        }
        std::string text = which == Layer::user_file ? without_keys(mended_user_file(), unsaved_resets_)
                                                     : read_file(file, max_ini_bytes);
        write_file(file, edited_ini(std::move(text), changes, file.string()));
    });
    if (resets) {
        unsaved_resets_.clear();
    }
    for (const auto& [name, value] : changes) {
        layer(which).insert_or_assign(name, value);
        if (which == Layer::user_file) {
            unsaved_options_.erase(name);
        }
    }
}

void Config::merge() {
    bool changed = false;
    for (auto& [name, value] : values_) {
        if (const SettingValue& top = topmost_value(name, layers_); top != value) {
            value = top;
            changed = true;
        }
    }
    revision_ += changed ? 1 : 0;
}

} // namespace hooke
