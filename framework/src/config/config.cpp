#include <hooke/config/config.hpp>

#include "config/ini.hpp"
#include "config/settings_file.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <span>
#include <system_error>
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

bool is_present(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::exists(file, ignored);
}

} // namespace

Config::Config(Schema schema, ConfigSources sources)
    : schema_{std::move(schema)}, sources_{std::move(sources)}, values_{schema_.defaults()} {
    layer(Layer::defaults) = schema_.defaults();
    watcher_.watch(sources_.file);
    watcher_.watch(sources_.user_file);
    read_files();
    layer(Layer::command_line) = read_assignments(sources_.assignments, schema_);
    merge();
}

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

void Config::set_option(std::string_view name, const SettingValue& value) {
    const std::string key{name};
    const SettingValue chosen = checked(name, value);
    layer(Layer::user_file).insert_or_assign(key, chosen);
    layer(Layer::command_line).erase(key);
    layer(Layer::live).erase(key);
    merge();
    try {
        if (!sources_.user_file.empty()) {
            write(Layer::user_file, {{key, chosen}});
        }
    } catch (const Error& error) {
        layer(Layer::command_line).emplace(key, chosen); // where no reload of the files can take it away
        problem_ = error.what();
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
    if (!watcher_.poll(now)) {
        return false;
    }
    const unsigned before = revision_;
    try {
        read_files();
        merge();
        problem_.clear();
    } catch (const Error& error) {
        problem_ = error.what();
    }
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

void Config::read_files() {
    std::vector<std::string> others;
    std::vector<std::string>* const list = sources_.allow_other_sections ? &others : nullptr;
    Overrides game = sources_.file.empty() ? Overrides{} : read_settings(sources_.file, schema_, list);
    if (!sources_.user_file.empty()) {
        replace(Layer::user_file,
                is_present(sources_.user_file) ? read_settings(sources_.user_file, schema_, list) : Overrides{});
    }
    replace(Layer::file, std::move(game));
    unchecked_sections_ = std::move(others);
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
    if (changes.empty()) {
        return;
    }
    const std::filesystem::path& file = file_of(which);
    const bool is_new = which == Layer::user_file && !is_present(file);
    write_file(file, edited_ini(is_new ? "" : read_file(file, max_ini_bytes), changes, file.string()));
    for (const auto& [name, value] : changes) {
        layer(which).insert_or_assign(name, value);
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
