#pragma once

#include <concepts>

#include "shared/modes/arcanum/view/view.hpp"

// Copies plain structs to and from Protobuf messages, field by field and by name. A struct lists its fields once, in
// an overload of `fields`, which serves both directions and both saves and snapshots. It goes through reflection, so
// what is sent many times a second is written by hand instead.
namespace leyline::arcanum {

using AnyMessage = google::protobuf::Message;

template <typename Actual, typename Wanted>
concept Is = std::same_as<std::remove_const_t<Actual>, Wanted>;

// Throws std::runtime_error unless what was read makes sense.
void require_sound(bool holds, std::string_view what);

// One field of a message that began empty. Each write to a repeated field appends.
class FieldOut {
public:
    FieldOut(AnyMessage& message, const char* name);

    void number(double value) const;
    void text(std::string_view value) const;
    [[nodiscard]] AnyMessage& message() const;

private:
    AnyMessage* message_;
    const google::protobuf::FieldDescriptor* field_;
};

// One field of a message, or one entry of a repeated field.
class FieldIn {
public:
    FieldIn(const AnyMessage& message, const char* name, const pb::Content& content);

    [[nodiscard]] bool present() const;
    [[nodiscard]] int size() const;
    [[nodiscard]] FieldIn entry(int index) const;
    [[nodiscard]] double number() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] const AnyMessage& message() const;
    [[nodiscard]] const pb::Content& content() const { return *content_; }

    // The content's entry of this type, with the id that the field holds.
    [[nodiscard]] const AnyMessage& kind(const google::protobuf::Descriptor& type) const;

private:
    const AnyMessage* message_;
    const google::protobuf::FieldDescriptor* field_;
    const pb::Content* content_;
    int index_ = -1;
};

void write_field(const FieldOut& out, Ticks value);
void write_field(const FieldOut& out, Tile value);
void write_field(const FieldOut& out, Point value);
void write_field(const FieldOut& out, const Field& value);
void write_field(const FieldOut& out, const combat::Path& value);
void read_field(const FieldIn& in, Ticks& value);
void read_field(const FieldIn& in, Tile& value);
void read_field(const FieldIn& in, Point& value);
void read_field(const FieldIn& in, Field& value);
void read_field(const FieldIn& in, combat::Path& value);

template <typename Value>
concept Number = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

template <Number Value>
void write_field(const FieldOut& out, Value value) {
    out.number(static_cast<double>(value));
}

template <Number Value>
void read_field(const FieldIn& in, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        value = static_cast<Value>(static_cast<int>(in.number()));
    } else {
        value = static_cast<Value>(in.number());
    }
}

template <typename Tag>
void write_field(const FieldOut& out, Id<Tag> id) {
    out.number(id.value);
}

template <typename Tag>
void read_field(const FieldIn& in, Id<Tag>& id) {
    read_field(in, id.value);
}

template <std::derived_from<AnyMessage> Kind>
void write_field(const FieldOut& out, const Kind* kind) {
    out.text(kind != nullptr ? std::string_view{kind->id()} : "");
}

template <std::derived_from<AnyMessage> Kind>
void read_field(const FieldIn& in, const Kind*& kind) {
    kind = &static_cast<const Kind&>(in.kind(*Kind::descriptor()));
}

// Slots, which may be empty. Empty ones at the end are left out.
template <typename Kind, std::size_t Size>
void write_field(const FieldOut& out, const std::array<const Kind*, Size>& slots) {
    std::size_t used = Size;
    while (used > 0 && slots[used - 1] == nullptr) --used;
    for (std::size_t i = 0; i < used; ++i) write_field(out, slots[i]);
}

template <typename Kind, std::size_t Size>
void read_field(const FieldIn& in, std::array<const Kind*, Size>& slots) {
    require_sound(std::cmp_less_equal(in.size(), Size), "a number of slots");
    slots = {};
    for (int i = 0; i < in.size(); ++i) {
        if (!in.entry(i).text().empty()) read_field(in.entry(i), slots[i]);
    }
}

template <typename Value>
void write_field(const FieldOut& out, const std::vector<Value>& values) {
    for (const Value& value : values) write_field(out, value);
}

template <typename Value>
void read_field(const FieldIn& in, std::vector<Value>& values) {
    values.assign(in.size(), {});
    for (int i = 0; i < in.size(); ++i) read_field(in.entry(i), values[i]);
}

template <typename Value>
void write_field(const FieldOut& out, const std::optional<Value>& value) {
    if (value) write_field(out, *value);
}

template <typename Value>
void read_field(const FieldIn& in, std::optional<Value>& value) {
    value.reset();
    if (in.present()) read_field(in, value.emplace(Value{}));
}

// Any overload of `fields` stands in the namespace of its struct.
template <typename Value>
concept Listed = requires(Value& value) { fields(value, [](const char*, auto&) {}); };

template <typename Value>
void write_message(AnyMessage& message, const Value& value) {
    fields(value, [&message](const char* name, const auto& field) { write_field(FieldOut{message, name}, field); });
}

template <typename Value>
void read_message(const AnyMessage& message, const pb::Content& content, Value& value) {
    fields(value, [&](const char* name, auto& field) { read_field(FieldIn{message, name, content}, field); });
}

template <Listed Value>
void write_field(const FieldOut& out, const Value& value) {
    write_message(out.message(), value);
}

template <Listed Value>
void read_field(const FieldIn& in, Value& value) {
    read_message(in.message(), in.content(), value);
}

// These throw std::runtime_error if an index is out of range.
void check_board(const Board& board);
void check_enemy(const Board& board, const EnemyTraits& traits, std::uint32_t route);
void check_mastery(const pb::Content& content, const Mastery& mastery);

}  // namespace leyline::arcanum
