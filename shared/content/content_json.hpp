#pragma once

#include <google/protobuf/message.h>

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "shared/content/content.hpp"

// Content's fields as JSON, and back. `path` is what a ContentError calls the field.
namespace leyline {

// Hands over a file in any of the encodings that editors save, without its "$schema". It may have comments, but no
// repeated keys. Any ContentError names the file.
void read_json(const ContentFile& file, const std::function<void(const nlohmann::json&)>& take);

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
