// Writes each mode's JSON Schema and its table of keys to docs/modding/, from the comments of its content.proto.
#include <fmt/format.h>
#include <google/protobuf/compiler/importer.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "shared/content/content_json.hpp"
#include "shared/content/content_merge.hpp"
#include "shared/content/enum_names.hpp"
#include "shared/core/files.hpp"

namespace leyline {
namespace {

namespace pb = google::protobuf;
using Json = nlohmann::ordered_json;

template <typename Described>
std::string comment_on(const Described& described) {
    pb::SourceLocation place;
    described.GetSourceLocation(&place);
    std::string comment;
    for (const std::string& part : {place.leading_comments, place.trailing_comments}) {
        std::istringstream words{part};
        for (std::string word; words >> word;) comment += (comment.empty() ? "" : " ") + word;
    }
    if (comment.empty()) return comment;
    comment[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(comment[0])));
    return comment.ends_with('.') ? comment : comment + '.';
}

template <typename Type>
std::string type_name(const Type& type) {
    return type.full_name().substr(type.file()->package().size() + 1);
}

// A key that holds an object or a choice needs no words of its own if that has some.
std::string meaning_of(const pb::FieldDescriptor& field) {
    std::string comment = comment_on(field);
    if (!comment.empty()) return comment;
    if (field.message_type() != nullptr) return comment_on(*field.message_type());
    if (field.enum_type() != nullptr) return comment_on(*field.enum_type());
    return field.name() == "id" ? "What files, words, pictures and saves call it." : "";
}

std::vector<const pb::EnumValueDescriptor*> choices_of(const pb::EnumDescriptor& type) {
    std::vector<const pb::EnumValueDescriptor*> choices;
    for (int i = 0; i < type.value_count(); ++i) {
        if (short_name(*type.value(i)) != "unspecified") choices.push_back(type.value(i));
    }
    return choices;
}

// All that a Content message can hold, each once, in the order of first mention.
struct Types {
    explicit Types(const pb::Descriptor& content) : objects{&content} {
        for (std::size_t searched = 0; searched < objects.size();) {
            const pb::Descriptor& type = *objects[searched++];
            for (int i = 0; i < type.field_count(); ++i) {
                add(objects, type.field(i)->message_type());
                add(choices, type.field(i)->enum_type());
            }
        }
    }

    template <typename Type>
    static void add(std::vector<const Type*>& known, const Type* type) {
        if (type != nullptr && std::ranges::count(known, type) == 0) known.push_back(type);
    }

    std::vector<const pb::Descriptor*> objects;
    std::vector<const pb::EnumDescriptor*> choices;
};

Json schema_of_value(const pb::FieldDescriptor& field) {
    switch (field.cpp_type()) {
        case pb::FieldDescriptor::CPPTYPE_MESSAGE: return {{"$ref", "#/$defs/" + type_name(*field.message_type())}};
        case pb::FieldDescriptor::CPPTYPE_ENUM: return {{"$ref", "#/$defs/" + type_name(*field.enum_type())}};
        case pb::FieldDescriptor::CPPTYPE_STRING: return {{"type", "string"}};
        case pb::FieldDescriptor::CPPTYPE_BOOL: return {{"type", "boolean"}};
        case pb::FieldDescriptor::CPPTYPE_DOUBLE: return {{"type", "number"}};
        case pb::FieldDescriptor::CPPTYPE_UINT32:
        case pb::FieldDescriptor::CPPTYPE_UINT64: return {{"type", "integer"}, {"minimum", 0}};
        default: return {{"type", "integer"}};
    }
}

Json schema_of_object(const pb::Descriptor& type) {
    Json properties = Json::object();
    for (int i = 0; i < type.field_count(); ++i) {
        const pb::FieldDescriptor& field = *type.field(i);
        Json value = schema_of_value(field);
        if (id_field_of(field) != nullptr) value["required"] = Json::array({"id"});
        if (field.is_repeated()) value = {{"type", "array"}, {"maxItems", kMostListEntries}, {"items", value}};
        value["description"] = meaning_of(field);
        properties[field.name()] = value;
    }
    if (properties.contains("id"))
        properties["remove"] = {{"type", "boolean"}, {"description", "Takes the entry out."}};
    return {{"type", "object"}, {"additionalProperties", false}, {"properties", properties}};
}

std::string schema_of(const std::string& mode, const Types& types) {
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "Leyline content: " + mode}};
    schema.update(schema_of_object(*types.objects.front()));
    schema["properties"]["$schema"] = {{"type", "string"}};
    for (const pb::Descriptor* type : std::span{types.objects}.subspan(1)) {
        schema["$defs"][type_name(*type)] = schema_of_object(*type);
    }
    for (const pb::EnumDescriptor* type : types.choices) {
        for (const auto* choice : choices_of(*type)) schema["$defs"][type_name(*type)]["enum"] += short_name(*choice);
    }
    return schema.dump(1, '\t') + '\n';
}

std::string kind_of(const pb::FieldDescriptor& field) {
    const Json value = schema_of_value(field);
    std::string kind = value.value("type", "");
    if (value.contains("$ref")) {
        const std::string name = value["$ref"].get<std::string>().substr(std::string_view{"#/$defs/"}.size());
        std::string anchor;
        for (const unsigned char letter : name)
            anchor += letter == '.' ? "" : std::string(1, static_cast<char>(std::tolower(letter)));
        kind = fmt::format("[{}](#{})", name, anchor);
    }
    return field.is_repeated() ? "list of " + kind : kind;
}

std::string in_cell(const std::string& text) {
    std::string escaped;
    for (const char letter : text) escaped += letter == '|' ? "\\|" : std::string(1, letter);
    return escaped;
}

std::string heading_of(const auto& type) {
    const std::string comment = comment_on(type);
    return fmt::format("\n## {}\n\n{}{}", type_name(type), comment, comment.empty() ? "" : "\n\n");
}

std::string reference_of(const std::string& mode, const Types& types, std::vector<std::string>& undescribed) {
    std::string page = fmt::format(
        "# Content keys: {0}\n\n`./run docs` writes this page and [the schema]({0}.schema.json) from "
        "`proto/leyline/v1/{0}/content.proto`.\nA pack's `{0}/*.json` each hold a part of one Content: see "
        "[modding](../modding.md).\n",
        mode);
    for (const pb::Descriptor* type : types.objects) {
        page += heading_of(*type) + "| Key | Holds | Meaning |\n|---|---|---|\n";
        for (int i = 0; i < type->field_count(); ++i) {
            const pb::FieldDescriptor& field = *type->field(i);
            if (meaning_of(field).empty()) undescribed.push_back(field.full_name());
            const bool described_below = comment_on(field).empty() && field.name() != "id";
            page += fmt::format("| `{}` | {} | {} |\n", field.name(), kind_of(field),
                                described_below ? "" : in_cell(meaning_of(field)));
        }
    }
    for (const pb::EnumDescriptor* type : types.choices) {
        page += heading_of(*type) + "| Value | Meaning |\n|---|---|\n";
        for (const auto* choice : choices_of(*type)) {
            page += fmt::format("| `\"{}\"` | {} |\n", short_name(*choice), in_cell(comment_on(*choice)));
        }
    }
    return page;
}

bool describe_content(const std::filesystem::path& root, bool only_check) {
    pb::compiler::DiskSourceTree tree;
    tree.MapPath("", (root / "proto").string());
    pb::compiler::Importer importer{&tree, nullptr};
    std::vector<std::string> undescribed;
    bool current = true;
    for (const auto& folder : std::filesystem::directory_iterator{root / "proto/leyline/v1"}) {
        if (!folder.is_directory()) continue;
        const std::string mode = folder.path().filename().string();
        const pb::FileDescriptor* file = importer.Import(fmt::format("leyline/v1/{}/content.proto", mode));
        if (file == nullptr) throw std::runtime_error("cannot read the content.proto of " + mode);
        const Types types{*file->FindMessageTypeByName("Content")};
        for (const auto& [ending, text] :
             {std::pair{".schema.json", schema_of(mode, types)}, {".md", reference_of(mode, types, undescribed)}}) {
            const std::filesystem::path path = root / "docs/modding" / (mode + ending);
            if (!only_check) write_file(path, text);
            if (exists(path) && read_file(path) == text) continue;
            fmt::print(stderr, "{} is out of date: ./run docs writes it\n", path.string());
            current = false;
        }
    }
    for (const std::string& key : undescribed) fmt::print(stderr, "{} has no comment\n", key);
    return current && undescribed.empty();
}

}  // namespace
}  // namespace leyline

int main(int argc, char** argv) try {
    if (argc < 2) throw std::invalid_argument("usage: describe_content CHECKOUT [--check]");
    return leyline::describe_content(argv[1], argc > 2) ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
