// Linked or preloaded, this stands in for DNS, and gives these names:
//   hung.test        never answers
//   both.test        has the IPv6 address ::ffff:127.0.0.2, which needs no IPv6 network, and 127.0.0.1
//   ipv4-only.test   has 127.0.0.1, and never answers a question that includes IPv6
//   unknown.test     does not exist
#include <dlfcn.h>
#include <netdb.h>
#include <unistd.h>

#include <string_view>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved names
extern "C" int getaddrinfo(const char* host, const char* port, const addrinfo* wanted, addrinfo** found) {
    const auto real = reinterpret_cast<decltype(&getaddrinfo)>(dlsym(RTLD_NEXT, "getaddrinfo"));
    const std::string_view name = host != nullptr ? host : "";
    if (!name.ends_with(".test")) return real(host, port, wanted, found);
    if (name == "unknown.test") return EAI_NONAME;
    if (name == "hung.test" || (name == "ipv4-only.test" && wanted->ai_family != AF_INET)) {
        for (;;) pause();
    }
    if (wanted->ai_family == AF_INET) return real("127.0.0.1", port, wanted, found);
    const int error = real("::ffff:127.0.0.2", port, wanted, found);
    return error == 0 && wanted->ai_family == AF_UNSPEC ? real("127.0.0.1", port, wanted, &(*found)->ai_next) : error;
}
