#include "shared/match/content_review.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <set>

#include "shared/content/content_json.hpp"
#include "shared/content/content_merge.hpp"
#include "shared/core/text.hpp"

namespace leyline {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using Json = nlohmann::json;

namespace {

constexpr std::size_t kLongestValueShown = 60;

std::string shown(const Json& value) {
    return value.is_null() ? "nothing" : printable(value.dump(), kLongestValueShown);
}

struct ChangeLister {
    std::vector<std::string>& lines;

    void compare(const Message& before, const Message& after, const std::string& path) const {
        const auto& access = *after.GetReflection();
        for (int i = 0; i < after.GetDescriptor()->field_count(); ++i) {
            const FieldDescriptor& field = *after.GetDescriptor()->field(i);
            const std::string place = field_path(path, std::string{field.name()});
            if (id_field_of(field) != nullptr) {
                compare_entries(before, after, field, place);
            } else if (field.message_type() == nullptr) {
                compare_values(field_as_json(before, field), field_as_json(after, field), place);
            } else if (field.is_repeated()) {
                compare_lists(before, after, field, place);
            } else {
                compare(access.GetMessage(before, &field), access.GetMessage(after, &field), place);
            }
        }
    }

    void compare_values(const Json& before, const Json& after, const std::string& path) const {
        if (before == after) return;
        if (before.is_array() && before.size() == after.size()) {
            for (std::size_t i = 0; i < before.size(); ++i) {
                compare_values(before[i], after[i], fmt::format("{}[{}]", path, i));
            }
        } else {
            lines.push_back(fmt::format("changes {} from {} to {}", path, shown(before), shown(after)));
        }
    }

    void compare_lists(const Message& before, const Message& after, const FieldDescriptor& list,
                       const std::string& path) const {
        const auto& access = *after.GetReflection();
        const int size = access.FieldSize(after, &list);
        if (const int old_size = access.FieldSize(before, &list); old_size != size) {
            lines.push_back(fmt::format("replaces {}: a list of {} becomes one of {}", path, old_size, size));
            return;
        }
        for (int i = 0; i < size; ++i) {
            compare(access.GetRepeatedMessage(before, &list, i), access.GetRepeatedMessage(after, &list, i),
                    fmt::format("{}[{}]", path, i));
        }
    }

    void compare_entries(const Message& before, const Message& after, const FieldDescriptor& list,
                         const std::string& path) const {
        const auto& access = *after.GetReflection();
        const auto path_of = [&](const Message& entry) {
            return fmt::format("{}[{}]", path, entry.GetReflection()->GetString(entry, id_field_of(list)));
        };
        std::map<std::string, const Message*> unmatched;
        for (int i = 0; i < access.FieldSize(before, &list); ++i) {
            const Message& entry = access.GetRepeatedMessage(before, &list, i);
            unmatched.emplace(path_of(entry), &entry);
        }
        for (int i = 0; i < access.FieldSize(after, &list); ++i) {
            const Message& entry = access.GetRepeatedMessage(after, &list, i);
            if (const auto old = unmatched.extract(path_of(entry))) {
                compare(*old.mapped(), entry, old.key());
            } else {
                lines.push_back("adds " + path_of(entry));
            }
        }
        for (const auto& [place, entry] : unmatched) lines.push_back("removes " + place);
    }
};

// Follows the files in their order.
class IdleChangeLister {
public:
    explicit IdleChangeLister(std::vector<std::string>& lines) : lines_(lines) {}

    void add(const std::string& file, const MergeLog& log) {
        for (const std::string& path : log.unchanged) {
            note(file, path, path.empty() ? "the whole file changes nothing" : "is the same as before");
        }
        for (const std::string& path : log.absent) note(file, path, "is not there to remove");
        for (const auto& [path, kept] : log.short_lists) {
            note(file, path,
                 fmt::format(R"(leaving an entry out does not remove it, so these stay: {}. )"
                             R"(To remove one, list it as {{"id": "{}", "remove": true}})",
                             printable(fmt::to_string(fmt::join(kept, ", "))), kept.front()));
        }
        for (const std::string& path : log.removed) undo(path + '.', "is removed by " + file);
        for (const std::string& path : log.set) {
            if (const auto earlier = setters_.find(path); earlier != setters_.end()) {
                note(earlier->second, path, "is set again by " + file);
            }
            setters_[path] = file;
        }
    }

private:
    void note(const std::string& file, const std::string& path, const std::string& problem) {
        lines_.emplace_back(ContentError{path, problem, file}.what());
    }

    void undo(const std::string& prefix, const std::string& cause) {
        auto setter = setters_.lower_bound(prefix);
        for (; setter != setters_.end() && setter->first.starts_with(prefix); setter = setters_.erase(setter)) {
            note(setter->second, setter->first, cause);
        }
    }

    std::vector<std::string>& lines_;
    std::map<std::string, std::string> setters_;  // the last mod file to change each field
};

}  // namespace

ContentReview review_mods(const Mode& mode, std::span<const ContentFile> mods) {
    ContentReview review;
    if (mods.empty()) return review;
    const auto stock = mode.blank_content();
    std::map<std::string, std::string> file_of_field;
    for (const EmbeddedFile& file : mode.stock_content()) {
        merge_file(*stock, {"the stock content", std::string{file.text}}, file_of_field, nullptr);
    }
    const auto content = mode.blank_content();
    content->CopyFrom(*stock);

    IdleChangeLister idle_changes{review.without_effect};
    for (const ContentFile& file : mods) {
        MergeLog log;
        merge_file(*content, file, file_of_field, &log);
        idle_changes.add(file.name, log);
    }
    ChangeLister{review.changes}.compare(*stock, *content, "");

    std::set<std::string> idle_in_stock;
    for (const ContentError& part : mode.idle_parts(*stock)) idle_in_stock.insert(part.what());
    for (const ContentError& part : mode.idle_parts(*content)) {
        if (!idle_in_stock.contains(part.what())) review.without_effect.emplace_back(blame(part, file_of_field).what());
    }
    return review;
}

}  // namespace leyline
