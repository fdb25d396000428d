#pragma once

#include <hooke/core/problems.hpp>
#include <hooke/core/schema.hpp>

#include <array>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace hooke {

class FileWatcher;

/// Where a program's settings come from.
struct ConfigSources {
    std::filesystem::path file;           ///< The game's config.ini, which must exist. Empty for none.
    std::filesystem::path user_file;      ///< The player's own, which is made when first saved. Empty for none.
    std::vector<std::string> assignments; ///< Each `section.key=value` from `--set`.
    bool installed = false;               ///< Whether `save` writes to the user's file instead of the game's.
    bool allow_other_sections = false;    ///< Passes over a game's own sections, for tools that cannot know them.
    bool keeps_options = true;            ///< If not, nothing but `save` changes the user's file.
};

/// A program's settings: read from INI files, checked against a schema, and kept up to date while it runs.
class Config {
public:
    /// Each layer overrides those before it.
    enum class Layer { defaults, file, user_file, command_line, live, pinned };

    /// Reads all the sources. Throws `Error` with the file, line, cause and mend; but never for the user's file,
    /// whose bad lines are set aside, and told by `problem`.
    explicit Config(Schema schema, ConfigSources sources = {});
    Config(Config&& other) noexcept;
    Config& operator=(Config&& other) noexcept;
    ~Config();

    /// A settings struct with the values in effect. Keep it, and get it again when `revision` changes.
    ///
    /// Throws `Error` if the schema lacks the struct, since nothing could then set it.
    template <Declared T>
    T get(T settings = {}) const {
        Fields fields = reader();
        settings.declare(fields);
        return settings;
    }

    /// The value in effect for every setting.
    const Overrides& values() const { return values_; }
    /// The value in effect for one setting. Throws `Error` for an unknown name.
    const SettingValue& value(std::string_view name) const;
    /// The layer that gives a setting its value. Throws `Error` for an unknown name.
    Layer source_of(std::string_view name) const;
    /// A number that grows whenever a value in effect changes.
    unsigned revision() const { return revision_; }
    /// Every declaration.
    const Schema& schema() const { return schema_; }
    /// The sections of the game's file that `allow_other_sections` passed over.
    const std::vector<std::string>& unchecked_sections() const { return unchecked_sections_; }

    /// Changes a setting for this run, as the tuning panel does. Throws `Error` for a value that it refuses.
    void set(std::string_view name, const SettingValue& value);
    /// Changes one of the player's options, such as the volume, and saves it in the user's file at once.
    /// If that fails, the option holds for this run and `problem` says why.
    void set_option(std::string_view name, const SettingValue& value);
    /// The same for several, which reach the file together.
    void set_options(const Overrides& options);
    /// Takes these options out of the user's file, so that the game's own values hold again.
    void reset_options(std::span<const std::string> names);
    /// Whether every change to the options has reached the user's file.
    bool options_saved() const { return unsaved_options_.empty() && unsaved_resets_.empty(); }
    /// Holds settings at these values against all but `set_option`, as a replay does. Replaces those pinned before.
    void pin(const Overrides& values);

    /// The changes from `set` that `save` would write.
    Overrides unsaved() const;
    /// Drops the changes from `set`.
    void revert();
    /// The file that `save` writes.
    const std::filesystem::path& save_file() const;
    /// Writes the unsaved changes, keeping the rest of the file as it is. Throws `Error`, and leaves the file whole.
    void save();

    /// Reads the files again if one was saved, and returns whether a value changed. `now` is in seconds.
    bool poll(double now);
    /// A line for each file that could not be read whole, or saved to. Empty when all is well.
    const std::string& problem() const { return problems_.text(); }

private:
    Overrides& layer(Layer which) { return layers_.at(static_cast<std::size_t>(which)); }
    const Overrides& layer(Layer which) const { return layers_.at(static_cast<std::size_t>(which)); }
    const std::filesystem::path& file_of(Layer which) const;
    Layer save_layer() const;
    SettingValue checked(std::string_view name, const SettingValue& value) const;
    Fields reader() const;
    void read_game_file();
    void read_user_file(bool mend);
    std::string mended_user_file();
    void replace(Layer which, Overrides values);
    void write(Layer which, const Overrides& changes);
    void forget_option(const std::string& name);
    void save_options();
    void merge();

    Schema schema_;
    ConfigSources sources_;
    std::array<Overrides, static_cast<std::size_t>(Layer::pinned) + 1> layers_;
    Overrides values_;
    std::vector<std::string> unchecked_sections_;
    Overrides unsaved_options_; // they outlast a reload of the user's file
    std::vector<std::string> unsaved_resets_;
    std::unique_ptr<FileWatcher> watcher_;
    Problems problems_;
    unsigned revision_ = 0;
};

} // namespace hooke
