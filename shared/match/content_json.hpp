#pragma once

#include <google/protobuf/message.h>

#include <nlohmann/json_fwd.hpp>
#include <string>

// Content's fields as JSON, and back. `path` is what a ContentError calls the field.
namespace leyline {

// Allows comments, and refuses repeated keys.
[[nodiscard]] nlohmann::json parse_strictly(const std::string& text);

void expect_json(bool holds, const nlohmann::json& value, const std::string& path, std::string_view wanted);

// Sets a single field, or appends to a repeated one.
void put_scalar(google::protobuf::Message& message, const google::protobuf::FieldDescriptor& field,
                const nlohmann::json& value, const std::string& path);

// As a file would give it; null if it may be left out, and is.
[[nodiscard]] nlohmann::json field_as_json(const google::protobuf::Message& message,
                                           const google::protobuf::FieldDescriptor& field);

// The `id` of a list's entries; null if they have none, or if this is no list.
[[nodiscard]] const google::protobuf::FieldDescriptor* id_field_of(const google::protobuf::FieldDescriptor& list);

[[nodiscard]] std::string field_path(const std::string& parent, const std::string& key);

}  // namespace leyline
