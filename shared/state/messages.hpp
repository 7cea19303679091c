#pragma once

#include <optional>
#include <string>

#include "shared/state/fields.hpp"
#include "shared/state/lists.hpp"
#include "shared/state/numbers.hpp"

// Declared structs, to and from Protobuf messages.
//
// A mode's Codec has `kRole`, which is Role::Saved for a save and Role::Sent for a snapshot; `kind<Kind>(id)`, which
// finds what a pointer to the content names, or null; and overloads of write(out, value) and read(in, value) for the
// types whose messages have another shape.
namespace leyline::state {

template <typename Value>
concept Optional = requires(Value value) { value.has_value(); };

// An array of kinds, in which null is an empty slot. Empty ones at the end are left out of a message.
template <typename Value>
concept Slots = std::is_pointer_v<typename Value::value_type> && requires { std::tuple_size<Value>::value; };

template <typename Field, typename Message>
using WireType = std::remove_cvref_t<decltype(std::declval<Field>().get(std::declval<Message>()))>;

template <typename Codec, typename Out, typename Value>
void write_value(const Codec& codec, Out& out, const Value& value);

template <typename Codec, typename In, typename Value>
void read_value(const Codec& codec, const In& in, Value& value, FieldName name = {});

template <typename Codec, typename Message, typename Field, typename Value>
void write_field(const Codec& codec, Message& out, const Field& field, const Value& value) {
    using Wire = WireType<Field, Message>;
    if constexpr (Optional<Value>) {
        if (value) write_field(codec, out, field, *value);
    } else if constexpr (std::is_scalar_v<Wire>) {
        field.set(out, to_wire<Wire>(value));
    } else {
        write_value(codec, *field.set(out), value);
    }
}

template <typename Codec, typename Message, typename Field, typename Value>
void read_field(const Codec& codec, const Message& in, const char* owner, const Field& field, Value& value) {
    if constexpr (Optional<Value>) {
        value.reset();
        if (field.has(in)) read_field(codec, in, owner, field, value.emplace(typename Value::value_type{}));
    } else {
        read_value(codec, field.get(in), value, {owner, field.name});
        if (!field.limits.holds(value)) refuse_field({owner, field.name});
    }
}

// The fields must be blank in the message.
template <typename Codec, typename Message, Declared Struct>
void write_fields(const Codec& codec, Message& out, const Struct& value) {
    for_each_field<Codec::kRole, Struct>(
        [&](const char*, const auto& field) { write_field(codec, out, field, field.of(value)); });
}

// Leaves the struct's other members as they are. Throws std::runtime_error.
template <typename Codec, typename Message, Declared Struct>
void read_fields(const Codec& codec, const Message& in, Struct& value) {
    for_each_field<Codec::kRole, Struct>(
        [&](const char* owner, const auto& field) { read_field(codec, in, owner, field, field.of(value)); });
}

template <typename Codec, typename Repeated, typename List>
void write_list(const Codec& codec, Repeated& out, const List& list) {
    std::size_t used = list.size();
    if constexpr (Slots<List>) {
        while (used > 0 && list[used - 1] == nullptr) --used;
    }
    for (std::size_t i = 0; i < used; ++i) {
        if constexpr (std::is_scalar_v<typename Repeated::value_type>) {
            out.Add(to_wire<typename Repeated::value_type>(list[i]));
        } else {
            write_value(codec, *out.Add(), list[i]);
        }
    }
}

template <typename Codec, typename Repeated, typename List>
void read_list(const Codec& codec, const Repeated& in, List& list, FieldName name) {
    list = {};
    if constexpr (requires { list.resize(0); }) list.resize(in.size());
    if (std::cmp_greater(in.size(), list.size())) refuse_field(name);
    for (int i = 0; i < in.size(); ++i) {
        if constexpr (Slots<List>) {
            if (in[i].empty()) continue;
        }
        read_value(codec, in[i], list[i], name);
        if constexpr (ListWithIds<List>) {
            require_sound(list[i].id.value > (i > 0 ? list[i - 1].id.value : 0), "an order of ids");
        }
    }
}

template <typename Codec, typename Out, typename Value>
void write_value(const Codec& codec, Out& out, const Value& value) {
    if constexpr (requires { codec.write(out, value); }) {
        codec.write(out, value);
    } else if constexpr (std::is_same_v<Out, Value>) {
        out = value;
    } else if constexpr (std::is_pointer_v<Value>) {
        if (value != nullptr) out = value->id();
    } else if constexpr (requires { out.Add(); }) {
        write_list(codec, out, value);
    } else {
        write_fields(codec, out, value);
    }
}

template <typename Codec, typename In, typename Value>
void read_value(const Codec& codec, const In& in, Value& value, FieldName name) {
    if constexpr (std::is_scalar_v<In>) {
        value = from_wire<Value>(in, name);
    } else if constexpr (requires { codec.read(in, value); }) {
        codec.read(in, value);
    } else if constexpr (std::is_same_v<In, Value>) {
        value = in;
    } else if constexpr (std::is_pointer_v<Value>) {
        value = codec.template kind<std::remove_cvref_t<decltype(*value)>>(in);
        if (value == nullptr) refuse_unknown_kind(name, in);
    } else if constexpr (requires { in.Get(0); }) {
        read_list(codec, in, value, name);
    } else {
        read_fields(codec, in, value);
    }
}

}  // namespace leyline::state
