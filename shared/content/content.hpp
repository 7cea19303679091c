#pragma once

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace google::protobuf {
class Message;
}

namespace leyline {

struct ContentFile {
    std::string name;  // as errors should show it
    std::string text;
};

// `field` is a path, in which a list's entry goes by its id if it has one: "towers[archer].tiers[1].cost".
class ContentError : public std::runtime_error {
public:
    ContentError(std::string field, std::string problem, const std::string& file = {});

    [[nodiscard]] const std::string& field() const { return field_; }
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    std::string field_;
    std::string problem_;
};

// Reads JSON files, each a part of one Content message, over each other.
//
// Objects merge field by field. Lists of entries that have an `id` merge by id; any other list replaces the old one.
// Enums go by short_name. Comments are allowed. Unknown or repeated keys and wrong types are errors.
class ContentReader {
public:
    explicit ContentReader(google::protobuf::Message& content) : content_(&content) {}

    void merge(const ContentFile& file);

    // The same error, naming the last file that touched the field or the nearest thing around it.
    [[nodiscard]] ContentError with_file(const ContentError& error) const;

private:
    google::protobuf::Message* content_;
    std::map<std::string, std::string> file_of_field_;
};

// Runs the action, and adds the file's name to its ContentError.
template <typename Action>
void naming_file(const std::string& file, const Action& action) {
    try {
        action();
    } catch (const ContentError& error) {
        throw ContentError{error.field(), error.problem(), file};
    }
}

// The .json files of one of the game's own folders, by name.
[[nodiscard]] std::vector<ContentFile> read_content_files(const std::filesystem::path& folder);

}  // namespace leyline
