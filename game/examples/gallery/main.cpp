// Plays the example that its first argument names, with the rest as that one's flags.
#include "examples.hpp"

#include <cstdio>

int main(int argc, char** argv) {
    const std::string_view name = argc > 1 ? argv[1] : "";
    std::string names;
    for (const examples::Example& example : examples::all) {
        if (example.name == name) {
            argv[1] = argv[0];
            return example.main(argc - 1, argv + 1);
        }
        names.append(" ").append(example.name);
    }
    std::fprintf(stderr, "Name one of these examples, and then any flags:%s\n", names.c_str());
    return 2;
}
