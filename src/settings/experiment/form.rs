//! What the form offers for one variant of an experiment, and what a change there does.

use serde::Serialize;
use tsify::Tsify;

use super::{Batch, Design};
use crate::analysis::experiment::Variant;
use crate::formats::variant;
use crate::settings::amend::changed;
use crate::settings::fields::{self, Field};
use crate::settings::offers::Offer;
use crate::settings::table;
use crate::settings::{Given, Value, resolve};
use crate::text::Result;

/// An offer has to work at the variant's smallest N.
#[derive(Serialize, Tsify)]
pub struct VariantForm {
    pub algorithms: Vec<Offer>,
    /// Empty while the variant is refused.
    pub fields: Vec<Field>,
}

impl Design {
    fn smallest_run(&self, variant: &Variant) -> Result<Given> {
        let Batch { sizes, mut given, .. } = Batch::read(&self.shared)?.with(variant)?;
        if let Some(&n) = sizes.iter().flatten().min() {
            given.set("n", Value::Whole(n.into()));
        }
        Ok(given)
    }

    pub fn form(&self, variant: &Variant) -> Result<VariantForm> {
        let algorithm = |name| {
            let bare = self.smallest_run(&Variant::new(name)).ok();
            let conflict = bare.and_then(|given| resolve::within_limits(&given).err());
            Offer { name, obstacle: conflict.map(|conflict| conflict.obstacle()) }
        };
        let fields = |given| Some(fields::of(&given, &resolve::at_any_size(&given).ok()?.values));
        Ok(VariantForm {
            algorithms: table::find("algorithm")?.choices().into_iter().map(algorithm).collect(),
            fields: self.smallest_run(variant).ok().and_then(fields).unwrap_or_default(),
        })
    }

    /// The variant with one setting changed, or with no text, back at its default. Its other
    /// settings give way where they have to.
    pub fn amend(&self, old: &Variant, name: &str, text: Option<&str>) -> Result<Variant> {
        let mut new = old.clone();
        if name == "name" {
            new.name = variant::read_name(text.unwrap_or_default())?;
            return Ok(new);
        }
        new.own.retain(|(own, _)| own != name);
        let Some(text) = text else { return Ok(new) };
        // These two are an experiment's own, and no run has them.
        if name == "n" || name == "runs" {
            new.own.push((name.into(), variant::items(text, ";|").collect::<Vec<_>>().join(",")));
            return Batch::read(&new.own).map(|_| new);
        }
        let setting = table::find(name)?;
        let before = self.smallest_run(old)?;
        let after = changed(&before, setting.name, Some(setting.read(text)?))?;
        let differs = |other: &str| other == name || before.value(other) != after.value(other);
        new.own.retain(|(own, _)| !differs(own));
        new.own.extend(after.entries().into_iter().filter(|(name, _)| differs(name)));
        Ok(new)
    }
}
