//! Which server is asked, as the command line names it.

use std::{env, net::IpAddr, time::Duration};

use ureq::{Proxy, http::Uri};

/// Not a provider's own variable, whose key would then go to whatever server is named.
const KEY_VARIABLE: &str = "SANGUOPAI_DM_KEY";
/// The name that is sent when the player gives none. A server with one model takes any.
pub(super) const UNNAMED: &str = "default";
const LONGEST_TIMEOUT: f64 = 3600.0;
/// In the order in which ureq reads them.
const PROXY_VARIABLES: [&str; 6] =
    ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

#[derive(clap::Args)]
pub struct ModelFlags {
    /// An OpenAI-compatible server to lead the text RPG, such as http://127.0.0.1:8080/v1. Its key,
    /// if it needs one, is read from SANGUOPAI_DM_KEY [default: none, and nothing is sent]
    #[arg(long, value_name = "URL", value_parser = reachable_url)]
    dm_url: Option<Uri>,

    /// The model to ask for. If the server has none of the default name, its list of models is read
    #[arg(long, value_name = "NAME", requires = "dm_url", default_value = UNNAMED)]
    dm_model: String,

    /// How long to wait for each answer before the built-in dungeon master takes the turn
    #[arg(long, value_name = "SECONDS", requires = "dm_url", default_value = "20")]
    #[arg(value_parser = timeout)]
    dm_timeout: Duration,
}

/// It is neither `Debug` nor `Serialize`, so that the key cannot end up in a log or a save.
#[derive(Clone)]
pub struct Endpoint {
    pub(super) url: Uri,
    pub(super) model: String,
    pub(super) key: Option<String>,
    pub(super) timeout: Duration,
}

impl ModelFlags {
    pub fn endpoint(&self) -> Option<Endpoint> {
        let key = env::var(KEY_VARIABLE).map(|key| key.trim().to_owned());
        Some(Endpoint {
            url: self.dm_url.clone()?,
            model: self.dm_model.clone(),
            key: key.ok().filter(|key| !key.is_empty()),
            timeout: self.dm_timeout,
        })
    }
}

impl Endpoint {
    #[cfg(test)]
    pub fn at(url: &str, timeout: Duration) -> Self {
        Self { url: completions_url(url).unwrap(), model: UNNAMED.into(), key: None, timeout }
    }

    pub(super) fn names_no_model(&self) -> bool {
        self.model == UNNAMED
    }

    pub(super) fn models_url(&self) -> String {
        self.url.to_string().replacen("/chat/completions", "/models", 1)
    }

    pub(super) fn is_on_this_machine(&self) -> bool {
        is_local(&self.url)
    }
}

fn is_local(url: &Uri) -> bool {
    let host = url.host().unwrap_or_default().trim_matches(['[', ']']);
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// ureq passes over a proxy that it cannot read, and would send the player's words without it.
fn reachable_url(base: &str) -> Result<Uri, String> {
    let url = completions_url(base)?;
    let setting = |name| Some((name, env::var_os(name).filter(|it| !it.is_empty())?));
    match PROXY_VARIABLES.into_iter().find_map(setting).filter(|_| !is_local(&url)) {
        // The value is not shown, as it may hold a password.
        Some((name, proxy)) if proxy.to_str().is_none_or(|it| Proxy::new(it).is_err()) => {
            Err(format!("{name} must be a proxy such as socks5://HOST:PORT or http://HOST:PORT"))
        }
        _ => Ok(url),
    }
}

/// `base` may end before the API's version, after it, or be the whole address.
fn completions_url(base: &str) -> Result<Uri, String> {
    let url = base.trim().parse::<Uri>().map_err(|cause| cause.to_string())?;
    let (Some(scheme @ ("http" | "https")), Some(host)) = (url.scheme_str(), url.authority())
    else {
        return Err("it must start with http:// or https://".into());
    };
    if host.as_str().contains('@') {
        return Err(format!("a password does not belong in the address: set {KEY_VARIABLE}"));
    }
    let path = url.path().trim_end_matches('/');
    let is_version =
        |part: &str| part.strip_prefix('v').is_some_and(|rest| rest.starts_with(char::is_numeric));
    let rest = match path.split('/').any(is_version) {
        _ if path.ends_with("/chat/completions") => "",
        true => "/chat/completions",
        false => "/v1/chat/completions",
    };
    let query = url.query().map(|query| format!("?{query}")).unwrap_or_default();
    format!("{scheme}://{host}{path}{rest}{query}").parse::<Uri>().map_err(|it| it.to_string())
}

fn timeout(seconds: &str) -> Result<Duration, String> {
    let seconds = seconds.parse().ok().filter(|&it| it > 0.0 && it <= LONGEST_TIMEOUT);
    let expected = || format!("it must be a number above 0, and at most {LONGEST_TIMEOUT}");
    seconds.map(Duration::from_secs_f64).ok_or_else(expected)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_is_completed_however_much_of_it_is_given() {
        for (base, path) in [
            ("", "/v1/chat/completions"),
            ("/", "/v1/chat/completions"),
            ("/v1/", "/v1/chat/completions"),
            ("/api", "/api/v1/chat/completions"),
            ("/v1beta/openai", "/v1beta/openai/chat/completions"),
            ("/x/chat/completions?version=2", "/x/chat/completions?version=2"),
        ] {
            let url = completions_url(&format!("http://127.0.0.1:8080{base}")).unwrap();
            assert_eq!(url.to_string(), format!("http://127.0.0.1:8080{path}"));
        }
    }

    #[test]
    fn what_is_no_web_address_or_holds_a_password_is_refused() {
        for base in ["", "localhost:8080", "ftp://localhost", "http://", "http://me:pw@localhost"] {
            assert!(completions_url(base).is_err(), "{base}");
        }
    }

    #[test]
    fn a_timeout_is_a_positive_and_finite_number() {
        assert_eq!(timeout("0.5"), Ok(Duration::from_millis(500)));
        assert!(["0", "-1", "NaN", "inf", "1e30", "soon"].iter().all(|it| timeout(it).is_err()));
    }
}
