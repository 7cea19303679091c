#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "leyline/v1/together.pb.h"
#include "server/store/ids.hpp"

namespace leyline::server {

// The rooms that others can enter, by their short codes. Any thread may call it.
class Directory {
public:
    struct Listed {
        RunId room;
        v1::Party party;
    };

    [[nodiscard]] std::string reserve_code(const RunId& room);
    void publish(const v1::Party& party);
    void withdraw(const std::string& code);

    // Forgives case, spaces and dashes.
    [[nodiscard]] std::optional<Listed> find(std::string_view typed_code) const;

    void list(v1::Listing& listing) const;

private:
    mutable std::mutex mutex_;
    std::map<std::string, Listed> by_code_;
};

}  // namespace leyline::server
