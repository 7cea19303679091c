#include "shared/match/content.hpp"

#include <fmt/format.h>
#include <google/protobuf/message.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "shared/core/files.hpp"
#include "shared/core/size_limit.hpp"
#include "shared/core/text.hpp"
#include "shared/match/rejection.hpp"

namespace leyline {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using Json = nlohmann::json;

constexpr std::size_t kMaxContentFileBytes = 1 << 20;
constexpr int kMaxJsonDepth = 32;

Json parse_strictly(const std::string& text) {
    std::vector<std::set<std::string>> keys;
    const auto watch = [&keys](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > kMaxJsonDepth) throw ContentError{"", "is nested too deeply"};
        if (event == Json::parse_event_t::object_start) keys.emplace_back();
        if (event == Json::parse_event_t::object_end) keys.pop_back();
        if (event == Json::parse_event_t::key && !keys.back().insert(parsed.get<std::string>()).second) {
            throw ContentError{parsed.get<std::string>(), "appears twice in one object"};
        }
        return true;
    };
    try {
        return Json::parse(text, watch, true, true);
    } catch (const Json::exception& error) {
        std::string problem = error.what();
        problem.erase(0, problem.find("] ") + 2);
        if (problem.find("unexpected '}'") != std::string::npos ||
            problem.find("unexpected ']'") != std::string::npos) {
            problem += " (is there a comma after the last entry?)";
        }
        throw ContentError{"", problem};
    }
}

void expect_json(bool holds, const Json& value, const std::string& path, std::string_view wanted) {
    if (!holds) throw ContentError{path, fmt::format("must be {}, not {}", wanted, printable(value.dump(), 40))};
}

template <typename Integer>
Integer whole_number(const Json& value, const std::string& path) {
    // Past 2^53 a double no longer tells whole numbers apart.
    constexpr double kExact = 9007199254740992.0;
    const double lowest = std::max(-kExact, static_cast<double>(std::numeric_limits<Integer>::lowest()));
    const double highest = std::min(kExact, static_cast<double>(std::numeric_limits<Integer>::max()));
    expect_json(value.is_number() && std::floor(value.get<double>()) == value.get<double>(), value, path,
                "a whole number");
    const auto number = value.get<double>();
    expect_json(number >= lowest && number <= highest, value, path, fmt::format("from {} to {}", lowest, highest));
    return static_cast<Integer>(number);
}

int enum_number(const google::protobuf::EnumDescriptor& type, const Json& value, const std::string& path) {
    std::vector<std::string> names;
    for (int i = 0; i < type.value_count(); ++i) {
        std::string name = short_name(*type.value(i));
        if (value == name) return type.value(i)->number();
        if (name != "unspecified") names.push_back(std::move(name));
    }
    throw ContentError{path, fmt::format("must be one of {}, not {}", fmt::join(names, ", "), value.dump())};
}

// Sets a single field, or appends to a repeated one.
void put_scalar(Message& message, const FieldDescriptor& field, const Json& value, const std::string& path) {
    using Access = google::protobuf::Reflection;
    const auto put = [&](auto set, auto add, auto scalar) {
        (message.GetReflection()->*(field.is_repeated() ? add : set))(&message, &field, std::move(scalar));
    };
    switch (field.cpp_type()) {
        case FieldDescriptor::CPPTYPE_INT32:
            return put(&Access::SetInt32, &Access::AddInt32, whole_number<std::int32_t>(value, path));
        case FieldDescriptor::CPPTYPE_INT64:
            return put(&Access::SetInt64, &Access::AddInt64, whole_number<std::int64_t>(value, path));
        case FieldDescriptor::CPPTYPE_UINT32:
            return put(&Access::SetUInt32, &Access::AddUInt32, whole_number<std::uint32_t>(value, path));
        case FieldDescriptor::CPPTYPE_UINT64:
            return put(&Access::SetUInt64, &Access::AddUInt64, whole_number<std::uint64_t>(value, path));
        case FieldDescriptor::CPPTYPE_DOUBLE:
            expect_json(value.is_number(), value, path, "a number");
            return put(&Access::SetDouble, &Access::AddDouble, value.get<double>());
        case FieldDescriptor::CPPTYPE_BOOL:
            expect_json(value.is_boolean(), value, path, "true or false");
            return put(&Access::SetBool, &Access::AddBool, value.get<bool>());
        case FieldDescriptor::CPPTYPE_STRING:
            expect_json(value.is_string(), value, path, "a string");
            return put(&Access::SetString, &Access::AddString, value.get<std::string>());
        case FieldDescriptor::CPPTYPE_ENUM:
            return put(&Access::SetEnumValue, &Access::AddEnumValue, enum_number(*field.enum_type(), value, path));
        default: throw std::logic_error(field.full_name() + " has a type that content cannot hold");
    }
}

Message& entry_with_id(Message& parent, const FieldDescriptor& list, const FieldDescriptor& id_field,
                       const std::string& id) {
    const auto& access = *parent.GetReflection();
    for (int i = 0; i < access.FieldSize(parent, &list); ++i) {
        Message& entry = *access.MutableRepeatedMessage(&parent, &list, i);
        if (entry.GetReflection()->GetString(entry, &id_field) == id) return entry;
    }
    return *access.AddMessage(&parent, &list);
}

struct Merger {
    const std::string& file;
    std::map<std::string, std::string>& file_of_field;

    void merge_object(Message& message, const Json& object, const std::string& path) const {
        expect_json(object.is_object(), object, path, "an object");
        file_of_field[path] = file;
        for (const auto& [key, value] : object.items()) {
            const std::string field_path = path.empty() ? key : fmt::format("{}.{}", path, key);
            const FieldDescriptor* field = message.GetDescriptor()->FindFieldByName(key);
            if (field == nullptr) throw ContentError{field_path, "is not a known key; try " + known_keys(message)};
            file_of_field[field_path] = file;
            if (field->is_repeated()) {
                merge_list(message, *field, value, field_path);
            } else if (field->message_type() != nullptr) {
                merge_object(*message.GetReflection()->MutableMessage(&message, field), value, field_path);
            } else {
                put_scalar(message, *field, value, field_path);
            }
        }
    }

    void merge_list(Message& message, const FieldDescriptor& field, const Json& list, const std::string& path) const {
        expect_json(list.is_array(), list, path, "a list");
        const auto* entry_type = field.message_type();
        const auto* id_field = entry_type != nullptr ? entry_type->FindFieldByName("id") : nullptr;
        if (id_field == nullptr) {
            message.GetReflection()->ClearField(&message, &field);
            std::erase_if(file_of_field,
                          [old = path + '['](const auto& entry) { return entry.first.starts_with(old); });
        }
        std::set<std::string> ids;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const Json& entry = list[i];
            const std::string place = fmt::format("{}[{}]", path, i);
            if (entry_type == nullptr) {
                put_scalar(message, field, entry, place);
                file_of_field[place] = file;
            } else if (id_field == nullptr) {
                merge_object(*message.GetReflection()->AddMessage(&message, &field), entry, place);
            } else {
                if (!entry.contains("id") || !entry["id"].is_string()) throw ContentError{place, "needs a string id"};
                const auto id = entry["id"].get<std::string>();
                if (!ids.insert(id).second) throw ContentError{place, "repeats the id " + id};
                merge_object(entry_with_id(message, field, *id_field, id), entry, fmt::format("{}[{}]", path, id));
            }
        }
    }

    static std::string known_keys(const Message& message) {
        std::vector<std::string_view> keys;
        const auto& type = *message.GetDescriptor();
        keys.reserve(type.field_count());
        for (int i = 0; i < type.field_count(); ++i) keys.emplace_back(type.field(i)->name());
        return fmt::to_string(fmt::join(keys, ", "));
    }
};

std::string describe_content_error(const std::string& file, const std::string& field, const std::string& problem) {
    return printable((file.empty() ? "" : file + ": ") + (field.empty() ? "" : field + ": ") + problem, 2000);
}

}  // namespace

ContentError::ContentError(std::string field, std::string problem, const std::string& file)
    : std::runtime_error(describe_content_error(file, field, problem)),
      field_(std::move(field)),
      problem_(std::move(problem)) {}

void ContentReader::merge(const ContentFile& file) {
    try {
        Merger{file.name, file_of_field_}.merge_object(*content_, parse_strictly(to_utf8(file.text)), "");
    } catch (const ContentError& error) {
        throw ContentError{error.field(), error.problem(), file.name};
    }
}

ContentError ContentReader::with_file(const ContentError& error) const {
    std::string path = error.field();
    while (!path.empty() && !file_of_field_.contains(path)) {
        const std::size_t cut = path.find_last_of(".[");
        path.resize(cut == std::string::npos ? 0 : cut);
    }
    const auto found = file_of_field_.find(path);
    return {error.field(), error.problem(), found != file_of_field_.end() ? found->second : ""};
}

std::vector<ContentFile> read_content_files(const std::filesystem::path& folder) {
    std::vector<ContentFile> files;
    if (!std::filesystem::is_directory(folder)) return files;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const std::filesystem::path& path = entry.path();
        if (ascii_lower(path.extension().string()) != ".json" || path.filename().string().starts_with('.')) continue;
        files.push_back(
            {path.string(), read_file(path, size_limit("LEYLINE_MAX_CONTENT_BYTES", kMaxContentFileBytes))});
    }
    std::ranges::sort(files, {}, &ContentFile::name);
    return files;
}

}  // namespace leyline
