import { Construct } from 'constructs';
import * as cdktf from 'cdktf';
export interface PlacementGroupConfig extends cdktf.TerraformMetaArguments {
    readonly label: string;
    readonly placementGroupPolicy?: string;
    readonly placementGroupType: string;
    readonly region: string;
}
export interface PlacementGroupMembers {
}
export declare function placementGroupMembersToTerraform(struct?: PlacementGroupMembers): any;
export declare function placementGroupMembersToHclTerraform(struct?: PlacementGroupMembers): any;
export declare class PlacementGroupMembersOutputReference extends cdktf.ComplexObject {
    private isEmptyObject;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, complexObjectIndex: number, complexObjectIsFromSet: boolean);
    get internalValue(): PlacementGroupMembers | undefined;
    set internalValue(value: PlacementGroupMembers | undefined);
    get isCompliant(): cdktf.IResolvable;
    get linodeId(): number;
}
export declare class PlacementGroupMembersList extends cdktf.ComplexList {
    protected terraformResource: cdktf.IInterpolatingParent;
    protected terraformAttribute: string;
    protected wrapsSet: boolean;
    constructor(terraformResource: cdktf.IInterpolatingParent, terraformAttribute: string, wrapsSet: boolean);
    get(index: number): PlacementGroupMembersOutputReference;
}
export declare class PlacementGroup extends cdktf.TerraformResource {
    static readonly tfResourceType = "linode_placement_group";
    static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider): cdktf.ImportableResource;
    constructor(scope: Construct, id: string, config: PlacementGroupConfig);
    get id(): string;
    get isCompliant(): cdktf.IResolvable;
    private _label?;
    get label(): string;
    set label(value: string);
    get labelInput(): string;
    private _members;
    get members(): PlacementGroupMembersList;
    private _placementGroupPolicy?;
    get placementGroupPolicy(): string;
    set placementGroupPolicy(value: string);
    resetPlacementGroupPolicy(): void;
    get placementGroupPolicyInput(): string;
    private _placementGroupType?;
    get placementGroupType(): string;
    set placementGroupType(value: string);
    get placementGroupTypeInput(): string;
    private _region?;
    get region(): string;
    set region(value: string);
    get regionInput(): string;
    protected synthesizeAttributes(): {
        [name: string]: any;
    };
    protected synthesizeHclAttributes(): {
        [name: string]: any;
    };
}
