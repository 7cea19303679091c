#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "client/net/remembered_account.hpp"

// servers.json. These throw std::runtime_error if it is damaged, is from a later release or cannot be written.
namespace leyline::client {

// Who was last trusted at a place.
struct Pin {
    ServerCertificate certificate;  // release 0.1 stored no key
    std::optional<std::string> realm;
};

struct ServersFile {
    std::map<std::string, Pin> pins;          // by place
    std::vector<RememberedAccount> accounts;  // the one used last comes first
};

// Empty if there is no file.
[[nodiscard]] ServersFile read_servers_file(const std::filesystem::path& file);

// Writes only if `edit` changes something, and then under a lock, so that no other program's change is lost.
// `edit` may be run twice.
void edit_servers_file(const std::filesystem::path& file, const std::function<void(ServersFile&)>& edit);

}  // namespace leyline::client
