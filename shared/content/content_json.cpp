#include "shared/content/content_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "shared/content/content.hpp"
#include "shared/content/enum_names.hpp"
#include "shared/core/text.hpp"

namespace leyline {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using Json = nlohmann::json;

namespace {

constexpr std::size_t kMaxJsonDepth = 32;

// A pass of its own, because Json::parse with a callback searches a whole list again after each of its objects.
class StrictnessCheck final : public Json::json_sax_t {
public:
    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return descend(); }
    bool start_array(std::size_t /*size*/) override { return descend(); }
    bool end_object() override { return ascend(); }
    bool end_array() override { return ascend(); }

    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second) throw ContentError{name, "appears twice in one object"};
        return true;
    }

    bool parse_error(std::size_t /*place*/, const std::string& /*token*/, const Json::exception& error) override {
        std::string problem = error.what();
        problem.erase(0, problem.find("] ") + 2);
        if (problem.find("unexpected '}'") != std::string::npos ||
            problem.find("unexpected ']'") != std::string::npos) {
            problem += " (is there a comma after the last entry?)";
        }
        throw ContentError{"", problem};
    }

private:
    bool descend() {
        if (keys_.size() > kMaxJsonDepth) throw ContentError{"", "is nested too deeply"};
        keys_.emplace_back();
        return true;
    }
    bool ascend() {
        keys_.pop_back();
        return true;
    }

    std::vector<std::set<std::string>> keys_;
};

template <typename Integer>
Integer whole_number(const Json& value, const std::string& path) {
    // Past 2^53 a double no longer tells whole numbers apart.
    constexpr double kExact = 9007199254740992.0;
    const double lowest = std::max(-kExact, static_cast<double>(std::numeric_limits<Integer>::lowest()));
    const double highest = std::min(kExact, static_cast<double>(std::numeric_limits<Integer>::max()));
    expect_json(value.is_number() && std::floor(value.get<double>()) == value.get<double>(), value, path,
                "a whole number");
    const auto number = value.get<double>();
    if (number < lowest || number > highest)
        expect_json(false, value, path, fmt::format("from {} to {}", lowest, highest));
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

Json message_as_json(const Message& message) {
    std::vector<const FieldDescriptor*> given;
    message.GetReflection()->ListFields(message, &given);
    Json object = Json::object();
    for (const FieldDescriptor* field : given) object[std::string{field->name()}] = field_as_json(message, *field);
    return object;
}

// `index` counts only if the field is repeated.
Json value_as_json(const Message& message, const FieldDescriptor& field, int index) {
    using Access = google::protobuf::Reflection;
    const Access& access = *message.GetReflection();
    const auto get = [&](auto single, auto repeated) {
        return field.is_repeated() ? (access.*repeated)(message, &field, index) : (access.*single)(message, &field);
    };
    switch (field.cpp_type()) {
        case FieldDescriptor::CPPTYPE_INT32: return get(&Access::GetInt32, &Access::GetRepeatedInt32);
        case FieldDescriptor::CPPTYPE_INT64: return get(&Access::GetInt64, &Access::GetRepeatedInt64);
        case FieldDescriptor::CPPTYPE_UINT32: return get(&Access::GetUInt32, &Access::GetRepeatedUInt32);
        case FieldDescriptor::CPPTYPE_UINT64: return get(&Access::GetUInt64, &Access::GetRepeatedUInt64);
        case FieldDescriptor::CPPTYPE_DOUBLE: return get(&Access::GetDouble, &Access::GetRepeatedDouble);
        case FieldDescriptor::CPPTYPE_BOOL: return get(&Access::GetBool, &Access::GetRepeatedBool);
        case FieldDescriptor::CPPTYPE_STRING: return get(&Access::GetString, &Access::GetRepeatedString);
        case FieldDescriptor::CPPTYPE_ENUM: return short_name(*get(&Access::GetEnum, &Access::GetRepeatedEnum));
        default:
            return message_as_json(field.is_repeated() ? access.GetRepeatedMessage(message, &field, index)
                                                       : access.GetMessage(message, &field));
    }
}

}  // namespace

void read_json(const ContentFile& file, const std::function<void(const Json&)>& take) {
    naming_file(file.name, [&] {
        const std::string text = to_utf8(file.text);
        StrictnessCheck check;
        Json::sax_parse(text, &check, Json::input_format_t::json, true, true);
        Json json = Json::parse(text, nullptr, true, true);
        if (json.is_object()) json.erase("$schema");
        take(json);
    });
}

void expect_json(bool holds, const Json& value, const std::string& path, std::string_view wanted) {
    if (!holds) throw ContentError{path, fmt::format("must be {}, not {}", wanted, printable(value.dump(), 40))};
}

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
            if (field.is_repeated())
                return message.GetReflection()->AddString(&message, &field, value.get<std::string>());
            return message.GetReflection()->SetString(&message, &field, value.get<std::string>());
        case FieldDescriptor::CPPTYPE_ENUM:
            return put(&Access::SetEnumValue, &Access::AddEnumValue, enum_number(*field.enum_type(), value, path));
        default: throw std::logic_error(std::string{field.full_name()} + " has a type that content cannot hold");
    }
}

Json field_as_json(const Message& message, const FieldDescriptor& field) {
    const auto& access = *message.GetReflection();
    if (field.has_presence() && !access.HasField(message, &field)) return nullptr;
    if (!field.is_repeated()) return value_as_json(message, field, 0);
    Json list = Json::array();
    for (int i = 0; i < access.FieldSize(message, &field); ++i) list.push_back(value_as_json(message, field, i));
    return list;
}

const FieldDescriptor* id_field_of(const FieldDescriptor& list) {
    return list.is_repeated() && list.message_type() != nullptr ? list.message_type()->FindFieldByName("id") : nullptr;
}

std::string field_path(const std::string& parent, const std::string& key) {
    return parent.empty() ? key : fmt::format("{}.{}", parent, key);
}

}  // namespace leyline
