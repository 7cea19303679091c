#include "shared/content/content_merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <set>

#include "shared/content/content_json.hpp"
#include "shared/core/text.hpp"

namespace leyline {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using Json = nlohmann::json;

namespace {

std::string known_keys(const Message& message) {
    std::vector<std::string_view> keys;
    const auto& type = *message.GetDescriptor();
    keys.reserve(type.field_count());
    for (int i = 0; i < type.field_count(); ++i) keys.emplace_back(type.field(i)->name());
    return fmt::to_string(fmt::join(keys, ", "));
}

void check_length(std::size_t entries, const std::string& path) {
    if (entries <= kMostListEntries) return;
    throw ContentError{path, fmt::format("has {} entries, and no mode allows more than {}", entries, kMostListEntries)};
}

// The entries of one list, by id.
class EntryIndex {
public:
    EntryIndex(Message& parent, const FieldDescriptor& list) : parent_(parent), list_(list) {
        for (int i = 0; i < size(); ++i) entries_.emplace(id_at(i), &at(i));
    }

    [[nodiscard]] int size() const { return access().FieldSize(parent_, &list_); }
    [[nodiscard]] bool has(const std::string& id) const { return entries_.contains(id); }

    [[nodiscard]] std::string id_at(int index) const {
        return at(index).GetReflection()->GetString(at(index), id_field_of(list_));
    }

    Message& find_or_add(const std::string& id) {
        Message*& entry = entries_[id];
        if (entry == nullptr) entry = access().AddMessage(&parent_, &list_);
        return *entry;
    }

    // The others keep their order. Nothing may be looked up afterwards.
    void remove(const std::set<std::string>& ids) {
        int kept = 0;
        for (int i = 0; i < size(); ++i) {
            if (!ids.contains(id_at(i))) access().SwapElements(&parent_, &list_, kept++, i);
        }
        while (size() > kept) access().RemoveLast(&parent_, &list_);
    }

private:
    [[nodiscard]] const google::protobuf::Reflection& access() const { return *parent_.GetReflection(); }
    [[nodiscard]] Message& at(int index) const { return *access().MutableRepeatedMessage(&parent_, &list_, index); }

    Message& parent_;
    const FieldDescriptor& list_;
    std::map<std::string, Message*> entries_;
};

bool asks_removal(const Json& entry, const std::string& path) {
    if (!entry.contains("remove")) return false;
    expect_json(entry["remove"].is_boolean(), entry["remove"], path + ".remove", "true or false");
    if (entry["remove"] == false) return false;
    if (entry.size() > 2) throw ContentError{path, "is removed, so it can have no keys but id and remove"};
    return true;
}

// Each function says whether it changed anything, though only if there is a log to need that.
struct Merger {
    const std::string& file;
    std::map<std::string, std::string>& file_of_field;
    MergeLog* log;

    [[nodiscard]] Merger unlogged() const { return {file, file_of_field, nullptr}; }

    // If nothing within a part changed, the part is logged in place of its pieces.
    template <typename Merge>
    bool as_one_part(const std::string& path, Merge merge) const {
        const std::size_t logged = log != nullptr ? log->unchanged.size() : 0;
        if (merge() || log == nullptr) return true;
        log->unchanged.resize(logged);
        log->unchanged.push_back(path);
        return false;
    }

    bool merge_object(Message& message, const Json& object, const std::string& path, bool listed = false) const {
        expect_json(object.is_object(), object, path, "an object");
        file_of_field[path] = file;
        return as_one_part(path, [&] {
            bool changed = false;
            for (const auto& [key, value] : object.items()) {
                if (listed && key == "remove") continue;
                const std::string place = field_path(path, key);
                const FieldDescriptor* field = message.GetDescriptor()->FindFieldByName(key);
                if (field == nullptr) throw ContentError{place, "is not a known key; try " + known_keys(message)};
                if (listed && key == "id") {
                    unlogged().merge_field(message, *field, value, place);
                } else {
                    changed |= merge_field(message, *field, value, place);
                }
            }
            return changed;
        });
    }

    bool merge_field(Message& message, const FieldDescriptor& field, const Json& value, const std::string& path) const {
        file_of_field[path] = file;
        if (field.is_repeated()) {
            expect_json(value.is_array(), value, path, "a list");
            check_length(value.size(), path);
        }
        if (id_field_of(field) != nullptr) {
            return as_one_part(path, [&] { return merge_entries(message, field, value, path); });
        }
        const auto& access = *message.GetReflection();
        if (!field.is_repeated() && field.message_type() != nullptr && access.HasField(message, &field)) {
            return merge_object(*access.MutableMessage(&message, &field), value, path);
        }
        const Json before = log != nullptr ? field_as_json(message, field) : Json{};
        unlogged().replace(message, field, value, path);
        if (log == nullptr) return true;
        const bool changed = field_as_json(message, field) != before;
        (changed ? log->set : log->unchanged).push_back(path);
        return changed;
    }

    void replace(Message& message, const FieldDescriptor& field, const Json& value, const std::string& path) const {
        const auto& access = *message.GetReflection();
        if (!field.is_repeated()) {
            if (field.message_type() == nullptr) return put_scalar(message, field, value, path);
            merge_object(*access.MutableMessage(&message, &field), value, path);
            return;
        }
        access.ClearField(&message, &field);
        file_of_field.erase(file_of_field.lower_bound(path + '['), file_of_field.lower_bound(path + char{'[' + 1}));
        for (std::size_t i = 0; i < value.size(); ++i) {
            const std::string place = fmt::format("{}[{}]", path, i);
            if (field.message_type() != nullptr) {
                merge_object(*access.AddMessage(&message, &field), value[i], place);
            } else {
                put_scalar(message, field, value[i], place);
            }
        }
    }

    bool merge_entries(Message& message, const FieldDescriptor& field, const Json& list,
                       const std::string& path) const {
        EntryIndex entries{message, field};
        std::set<std::string> listed;
        std::set<std::string> removed;
        bool changed = false;
        bool repeats_an_entry = false;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const Json& entry = list[i];
            const std::string number = fmt::format("{}[{}]", path, i);
            if (!entry.contains("id") || !entry["id"].is_string()) throw ContentError{number, "needs a string id"};
            const auto id = entry["id"].get<std::string>();
            if (!listed.insert(id).second) throw ContentError{number, "repeats the id " + id};
            const std::string place = fmt::format("{}[{}]", path, id);
            if (asks_removal(entry, place)) {
                if (note_removal(entries.has(id), place)) removed.insert(id);
            } else if (!entries.has(id)) {
                add_entry(entries.find_or_add(id), entry, place);
                changed = true;
            } else if (merge_object(entries.find_or_add(id), entry, place, true)) {
                changed = true;
            } else {
                repeats_an_entry = true;
            }
        }
        if (log != nullptr && (list.empty() || repeats_an_entry)) note_short_list(entries, listed, path);
        entries.remove(removed);
        check_length(entries.size(), path);
        return changed || !removed.empty();
    }

    // A new entry may spell out its defaults.
    void add_entry(Message& added, const Json& entry, const std::string& path) const {
        const std::size_t logged = log != nullptr ? log->unchanged.size() : 0;
        merge_object(added, entry, path, true);
        file_of_field.erase(std::string{kRemovalMark} + path);
        if (log != nullptr) log->unchanged.resize(logged);
    }

    [[nodiscard]] bool note_removal(bool exists, const std::string& path) const {
        if (exists) file_of_field[std::string{kRemovalMark} + path] = file;
        if (log != nullptr) (exists ? log->removed : log->absent).push_back(path);
        return exists;
    }

    void note_short_list(const EntryIndex& entries, const std::set<std::string>& listed,
                         const std::string& path) const {
        std::vector<std::string> kept;
        for (int i = 0; i < entries.size(); ++i) {
            if (!listed.contains(entries.id_at(i))) kept.push_back(entries.id_at(i));
        }
        if (!kept.empty()) log->short_lists.push_back({path, std::move(kept)});
    }
};

}  // namespace

void merge_file(Message& content, const ContentFile& file, std::map<std::string, std::string>& file_of_field,
                MergeLog* log) {
    read_json(file, [&](const Json& json) { Merger{file.name, file_of_field, log}.merge_object(content, json, ""); });
}

}  // namespace leyline
