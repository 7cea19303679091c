#pragma once

#include <array>
#include <boost/preprocessor/control/iif.hpp>
#include <boost/preprocessor/punctuation/is_begin_parens.hpp>
#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/seq/for_each_i.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>
#include <string_view>
#include <type_traits>
#include <utility>

// The one declaration of a struct's fields, from which its save, its hash and its deltas follow. It stands after the
// struct, in the same namespace, and puts each member in one group:
//
//     LEYLINE_FIELDS(Tower, sent(id, kind, (tier, state::Range{1, 3})), saved(ready_at), derived(figures));
//
//     sent      in snapshots, in the save and in the hash
//     saved     in the save and in the hash
//     hashed    in the hash; if it is saved or sent at all, the mode does that in another shape
//     derived   in none: it is worked out again, or it cannot affect the future
//
// A member that is sent or saved goes in the Protobuf field of its own name, or of the second name in
// sent_as(member, field) and saved_as(member, field). Reading refuses a value outside its Range. base(Struct) stands
// for the fields of a base class, and hashed_base(Struct) for a base class that has a message of its own.
// A member that is left out fails the build.
#define LEYLINE_FIELDS(Struct, ...)                                                                                 \
    constexpr auto visit_fields(::leyline::state::Of<Struct>, auto visit) {                                         \
        using Self [[maybe_unused]] = Struct;                                                                       \
        return visit(#Struct BOOST_PP_SEQ_FOR_EACH(LEYLINE_FIELDS_GROUP, , BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))); \
    }                                                                                                               \
    static_assert(std::is_aggregate_v<Struct>)

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define LEYLINE_FIELDS_GROUP(r, unused, group) LEYLINE_FIELDS_PASTE(group)
#define LEYLINE_FIELDS_PASTE(group) LEYLINE_FIELDS_##group
#define LEYLINE_FIELDS_sent(...) LEYLINE_FIELDS_EACH(LEYLINE_FIELDS_WRITTEN, Sent, __VA_ARGS__)
#define LEYLINE_FIELDS_saved(...) LEYLINE_FIELDS_EACH(LEYLINE_FIELDS_WRITTEN, Saved, __VA_ARGS__)
#define LEYLINE_FIELDS_hashed(...) LEYLINE_FIELDS_EACH(LEYLINE_FIELDS_UNWRITTEN, Hashed, __VA_ARGS__)
#define LEYLINE_FIELDS_derived(...) LEYLINE_FIELDS_EACH(LEYLINE_FIELDS_UNWRITTEN, Derived, __VA_ARGS__)
#define LEYLINE_FIELDS_sent_as(member, field) LEYLINE_FIELDS_ONE(Sent, member, field, ::leyline::state::AnyValue{})
#define LEYLINE_FIELDS_saved_as(member, field) LEYLINE_FIELDS_ONE(Saved, member, field, ::leyline::state::AnyValue{})
#define LEYLINE_FIELDS_base(Struct) , ::leyline::state::BaseClass<::leyline::state::Role::Sent, Struct>()
#define LEYLINE_FIELDS_hashed_base(Struct) , ::leyline::state::BaseClass<::leyline::state::Role::Hashed, Struct>()

#define LEYLINE_FIELDS_EACH(macro, role, ...) \
    BOOST_PP_SEQ_FOR_EACH_I(macro, role, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))
#define LEYLINE_FIELDS_UNWRITTEN(r, role, i, member) \
    , ::leyline::state::Member<::leyline::state::Role::role, &Self::member> { BOOST_PP_STRINGIZE(member) }
#define LEYLINE_FIELDS_WRITTEN(r, role, i, entry) \
    BOOST_PP_IIF(BOOST_PP_IS_BEGIN_PARENS(entry), LEYLINE_FIELDS_RANGED, LEYLINE_FIELDS_PLAIN)(role, entry)
#define LEYLINE_FIELDS_PLAIN(role, member) LEYLINE_FIELDS_ONE(role, member, member, ::leyline::state::AnyValue{})
#define LEYLINE_FIELDS_RANGED(role, entry) LEYLINE_FIELDS_APPLY(LEYLINE_FIELDS_ONE, role, LEYLINE_FIELDS_TWICE entry)
#define LEYLINE_FIELDS_TWICE(member, ...) member, member, __VA_ARGS__
#define LEYLINE_FIELDS_APPLY(macro, ...) macro(__VA_ARGS__)
#define LEYLINE_FIELDS_ONE(role, member, field, ...)                                                 \
    , ::leyline::state::Field {                                                                      \
        ::leyline::state::Member<::leyline::state::Role::role, &Self::member>{#member}, __VA_ARGS__, \
            [](const auto& in) -> decltype(auto) { return in.field(); },                             \
            [](const auto& in) -> decltype(in.has_##field()) { return in.has_##field(); },           \
            [](auto& out, auto... number) {                                                          \
                if constexpr (sizeof...(number) == 0)                                                \
                    return out.mutable_##field();                                                    \
                else                                                                                 \
                    out.set_##field(number...);                                                      \
            }                                                                                        \
    }
// NOLINTEND(bugprone-macro-parentheses)

namespace leyline::state {

// Each role has all that the ones before it have.
enum class Role { Derived, Hashed, Saved, Sent };

template <typename Struct>
struct Of {};

template <typename Value>
struct Range {
    Value least;
    Value most;

    [[nodiscard]] constexpr bool holds(const Value& value) const { return value >= least && value <= most; }
};
template <typename Value>
Range(Value, Value) -> Range<Value>;

struct AnyValue {
    [[nodiscard]] static constexpr bool holds(const auto& /*value*/) { return true; }
};

template <Role ItsRole, auto Pointer>
struct Member {
    static constexpr Role kRole = ItsRole;
    const char* name;

    [[nodiscard]] static constexpr auto& of(auto& owner) { return owner.*Pointer; }
};

template <Role Most, typename Base>
struct BaseClass {
    static constexpr Role kRole = Most;
    using Struct = Base;
    const char* name = "";
};

// A member with the generated accessors of its Protobuf field.
template <typename Held, typename Limits, typename Get, typename Has, typename Set>
struct Field : Held {
    Limits limits;
    Get get;
    Has has;  // callable only if the field can be absent
    Set set;  // a number; without one, returns a pointer to a field that is no number
};
template <typename Held, typename Limits, typename Get, typename Has, typename Set>
Field(Held, Limits, Get, Has, Set) -> Field<Held, Limits, Get, Has, Set>;

template <typename... Calls>
struct Overloaded : Calls... {
    using Calls::operator()...;
};
template <typename... Calls>
Overloaded(Calls...) -> Overloaded<Calls...>;

namespace detail {

template <std::size_t>
struct AnyMember {
    template <typename Value>
    operator Value&() const&&;
};

template <typename Struct, std::size_t... Index>
constexpr bool takes_members(std::index_sequence<Index...> /*places*/) {
    return requires { Struct{AnyMember<Index>{}...}; };
}

template <typename Struct>
struct NamesEachMemberOnce {
    constexpr bool operator()(const char* /*owner*/, const auto&... fields) const {
        constexpr std::size_t kCount = sizeof...(fields);
        const std::array<std::string_view, kCount> names{fields.name...};
        for (std::size_t i = 0; i < kCount; ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (names[i] == names[j]) return false;
            }
        }
        return takes_members<Struct>(std::make_index_sequence<kCount>{}) &&
               !takes_members<Struct>(std::make_index_sequence<kCount + 1>{});
    }
};

}  // namespace detail

template <typename Struct>
concept Declared = requires { visit_fields(Of<Struct>{}, detail::NamesEachMemberOnce<Struct>{}); };

template <Declared Struct>
inline constexpr bool kFullyDeclared = visit_fields(Of<Struct>{}, detail::NamesEachMemberOnce<Struct>{});

template <Role Least, Declared Struct, typename Visit>
constexpr void for_each_field(Visit visit);

namespace detail {

template <Role Least, typename Field, typename Visit>
constexpr void visit_if_at_least(const char* owner, const Field& field, Visit& visit) {
    if constexpr (Field::kRole >= Least && requires { typename Field::Struct; }) {
        for_each_field<Least, typename Field::Struct>(visit);
    } else if constexpr (Field::kRole >= Least) {
        visit(owner, field);
    }
}

}  // namespace detail

// Calls visit(the struct's name, field) for each field of at least that role, in the order of the declaration.
template <Role Least, Declared Struct, typename Visit>
constexpr void for_each_field(Visit visit) {
    static_assert(kFullyDeclared<Struct>, "LEYLINE_FIELDS must name each member of its struct, once");
    visit_fields(Of<Struct>{}, [&visit](const char* owner, const auto&... fields) {
        (detail::visit_if_at_least<Least>(owner, fields, visit), ...);
    });
}

}  // namespace leyline::state
