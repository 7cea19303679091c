#pragma once

#include "shared/state/messages.hpp"

// How the sent fields of a declared struct differ from what viewers were last told.
//
// In a delta, a field that is present replaces the old one. A number that cannot be absent is always written. A list
// with ids holds the things that are new or changed, and the ids of those that went are in the message's `gone`.
// `special` functions take over the fields of the types that they accept.
namespace leyline::state {

// Says whether that was a change.
template <typename Value>
bool renew(Value& told, const Value& now) {
    if (told == now) return false;
    told = now;
    return true;
}

template <typename Field, typename Message>
concept AlwaysPresent =
    std::is_scalar_v<WireType<Field, Message>> && !requires(Field field, Message in) { field.has(in); };

template <typename Codec, typename Repeated, typename Ids, typename Thing>
void write_list_delta(const Codec& codec, Repeated& out, Ids& gone, std::vector<Thing>& told,
                      const std::vector<Thing>& now) {
    follow_list(told, now, gone, [&](Thing& known, const Thing& thing) {
        if (renew(known, thing)) write_value(codec, *out.Add(), thing);
    });
}

template <typename Codec, typename Repeated, typename Thing>
void read_list_delta(const Codec& codec, const Repeated& in, std::vector<Thing>& things) {
    for (const auto& message : in) read_value(codec, message, find_or_add(things, {message.id()}).first);
}

template <typename Codec, typename Message, typename Field, typename Value>
void write_field_delta(const Codec& codec, Message& out, const Field& field, Value& told, const Value& now,
                       bool first) {
    if constexpr (ListWithIds<Value>) {
        write_list_delta(codec, *field.set(out), *out.mutable_gone(), told, now);
    } else if (renew(told, now) || AlwaysPresent<Field, Message> ||
               (first && !std::is_scalar_v<WireType<Field, Message>>)) {
        write_field(codec, out, field, now);
    }
}

// Makes those fields of `told` the same as in `now`. A special function is called with the two.
// If this is the `first` that viewers hear of the struct, `told` must be blank.
template <typename Codec, typename Message, Declared Struct, typename... Special>
void write_delta(const Codec& codec, Message& out, Struct& told, const Struct& now, bool first, Special... special) {
    for_each_field<Codec::kRole, Struct>([&](const char*, const auto& field) {
        auto& known = field.of(told);
        const auto& value = field.of(now);
        if constexpr (std::is_invocable_v<Overloaded<Special...>, decltype(known), decltype(value)>) {
            Overloaded<Special...>{special...}(known, value);
        } else {
            write_field_delta(codec, out, field, known, value, first);
        }
    });
}

// Appends a delta to a repeated field, unless there is nothing to tell. Returns it, or null.
template <typename Codec, typename Repeated, Declared Struct>
auto* add_delta(const Codec& codec, Repeated& out, Struct& told, const Struct& now, bool first) {
    bool changed = first;
    for_each_field<Codec::kRole, Struct>(
        [&](const char*, const auto& field) { changed = changed || field.of(told) != field.of(now); });
    auto* added = changed ? out.Add() : nullptr;
    if (added != nullptr) write_delta(codec, *added, told, now, first);
    return added;
}

template <typename Field, typename Message>
[[nodiscard]] bool is_present(const Field& field, const Message& in) {
    if constexpr (AlwaysPresent<Field, Message>) {
        return true;
    } else if constexpr (requires { field.has(in); }) {
        return field.has(in);
    } else {
        return !field.get(in).empty();
    }
}

// A special function is called with the field. Those that went are left for the caller to remove, since a snapshot's
// events may still speak of them. Throws std::runtime_error.
template <typename Codec, typename Message, Declared Struct, typename... Special>
void read_delta(const Codec& codec, const Message& in, Struct& known, Special... special) {
    for_each_field<Codec::kRole, Struct>([&](const char* owner, const auto& field) {
        auto& value = field.of(known);
        if constexpr (std::is_invocable_v<Overloaded<Special...>, decltype(value)>) {
            Overloaded<Special...>{special...}(value);
        } else if constexpr (ListWithIds<std::remove_cvref_t<decltype(value)>>) {
            read_list_delta(codec, field.get(in), value);
        } else if (is_present(field, in)) {
            read_field(codec, in, owner, field, value);
        }
    });
}

// Calls visit(list) for each list with ids that has at least that role.
template <Role Least, typename Struct, typename Visit>
void for_each_list(Struct& value, Visit visit) {
    for_each_field<Least, std::remove_const_t<Struct>>([&](const char*, const auto& field) {
        if constexpr (ListWithIds<std::remove_cvref_t<decltype(field.of(value))>>) visit(field.of(value));
    });
}

}  // namespace leyline::state
